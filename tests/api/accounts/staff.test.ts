import { beforeAll, expect, test } from 'vitest';
import { ADMIN } from '../../support/runner/stage.js';
import { newBrowser, newPerson, ok } from '../../support/shop/client.js';
import { deliveredOrder } from '../../support/steps/reviews.js';
import { addStaff, newStaff, tokenIn } from '../../support/steps/staff.js';
import { turnOnTwoStep } from '../../support/steps/two-step.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

const DAY = 86_400_000;
const PASSWORD = 'chosen by themselves';

onDefaultDatabase('staff accounts', (shop) => {
  let admin;
  beforeAll(async () => void (admin = await shop.admin()));
  const add = (person) => admin.post('/api/admin/staff', person);
  const accept = (member) => shop.post('/api/reset-password', { token: tokenIn(member), password: PASSWORD });
  const listed = async () => (await ok(admin.get('/api/admin/staff'))).staff;

  test('an invitation is mailed, and sets the password once, within a week', async () => {
    const [member, late] = [await ok(add(newStaff('packer'))), await ok(add(newStaff('counter')))];
    expect(await shop.inbox(member.email)).toMatchObject([{ link: member.link }]);
    expect((await ok(accept(member))).user).toMatchObject({
      uid: member._id,
      role: 'packer',
      isAdmin: false,
    });
    expectFailure(await accept(member), 400, 'LINK_SPENT');
    await shop.process.setClock(Date.now() + 8 * DAY);
    const tooLate = await accept(late);
    await shop.process.setClock(null);
    expectFailure(tooLate, 400, 'LINK_SPENT');
    expect((await listed()).map(({ role, hasPassword, link }) => [role, hasPassword, link])).toEqual([
      ['packer', true, undefined],
      ['counter', false, undefined],
    ]);
  });

  test('a wrong role, or an address that has an account, is refused, and that account stays as it was', async () => {
    const [shopper, before] = [await shop.member(), await listed()];
    const person = { ...newStaff('manager'), password: PASSWORD };
    expectFailure(await add({ ...person, role: 'admin' }), 400, 'INVALID');
    expectFailure(await add({ ...person, password: 'short' }), 400, 'INVALID');
    for (const email of [shopper.email.toUpperCase(), ADMIN.email, (await ok(add(newStaff('packer')))).email])
      expectFailure(await add({ ...person, email }), 409, 'EMAIL_TAKEN');
    for (const { uid } of [shopper.user, admin.user]) {
      const path = `/api/admin/staff/${uid}`;
      expectFailure(await admin.patch(path, { role: 'manager' }), 404, 'NOT_FOUND');
      expectFailure(await admin.post(`${path}/reset`), 404, 'NOT_FOUND');
      expectFailure(await admin.delete(path), 404, 'NOT_FOUND');
    }
    expect((await ok(shopper.get('/api/account'))).user).toEqual(shopper.user);
    expect(await listed()).toHaveLength(before.length + 1);
  });

  test('a staff password has at least 10 characters, also one that is chosen by the link', async () => {
    expectFailure(await add({ ...newStaff('packer'), password: 'nine-long' }), 400, 'INVALID');
    await ok(add({ ...newStaff('packer'), password: 'Packer#2026' }));
    const member = await ok(add(newStaff('packer')));
    const short = await shop.post('/api/reset-password', { token: tokenIn(member), password: 'nine-long' });
    expectFailure(short, 400, 'INVALID');
    expect(short.body.message).toContain('at least 10');
    await ok(accept(member));
  });

  test('for a shopper’s address, the admin is told another that works', async () => {
    const { email } = await shop.member();
    const [, other] = (await add({ ...newStaff('packer'), email })).body.message.match(/Enter (\S+) instead/);
    const { user } = await ok(accept(await ok(add({ ...newStaff('packer'), email: other }))));
    expect(user).toMatchObject({ role: 'packer', email: email.replace('@', '+staff@') });
  });

  test('staff are told who wrote an order’s note, a customer’s note and a review’s reply, and shoppers are not', async () => {
    const manager = await addStaff(shop, 'manager');
    const { path, buyer, review } = await deliveredOrder(shop);
    const { _id, productId } = await ok(review({ comment: 'Crisp' }));
    for (const [who, note] of [
      [manager, 'Ring first'],
      [manager, 'Ring first'],
      [admin, 'Ring twice'],
    ])
      await ok(who.put(`${path}/note`, { note }));
    const notesFor = async (who) =>
      (await ok(who.get(path))).order.history.filter(({ event }) => event === 'note');
    expect((await notesFor(admin)).map(({ byName }) => byName)).toEqual([manager.name, undefined]);
    expect(await notesFor(buyer)).toEqual([]);

    const { customers } = await ok(admin.get(`/api/admin/customers?search=${buyer.phone.slice(-10)}`));
    const card = `/api/admin/customers/${customers[0]._id}`;
    await ok(manager.patch(card, { note: 'Likes ghee' }));
    await ok(admin.patch(card, { note: 'Likes ghee', tags: ['regular'] }));
    expect((await ok(admin.get(card))).noteBy).toBe(manager.name);

    const reply = (who, words) => ok(who.put(`/api/admin/reviews/${_id}/reply`, { reply: words }));
    expect((await reply(manager, 'Thank you')).repliedBy).toBe(manager.name);
    for (const seen of [`/api/products/${productId}/reviews`, `${path}/reviews`, '/api/account/data'])
      expect(JSON.stringify(await ok(buyer.get(seen)))).not.toContain(manager.name);
    expect((await reply(admin, 'Thanks')).repliedBy).toBeUndefined();
    expect((await ok(admin.patch(card, { note: 'No ghee' }))).noteBy).toBeUndefined();
  });

  test('no registration, earlier or later, and no forgotten password opens a staff account', async () => {
    const [stranger, browser] = [newPerson(), newBrowser()];
    const { email } = stranger;
    await ok(shop.post('/api/register', stranger, browser));
    const earlierLink = await shop.linkFor(email);
    const member = await ok(add({ ...newStaff('manager'), email, password: PASSWORD }));
    expect(member.link).toBeUndefined();
    expect((await shop.get(earlierLink, browser)).headers.get('Location')).toContain('expired');

    for (const call of ['register', 'resend-verification', 'forgot-password'])
      await ok(shop.post(`/api/${call}`, stranger, browser));
    expect(await shop.inbox(email)).toHaveLength(1);
    expectFailure(await shop.post('/api/login', stranger), 403, 'EMAIL_NOT_VERIFIED');
    expect((await shop.signIn({ email, password: PASSWORD })).user.role).toBe('manager');
    expect((await shop.post('/cms/admin/login', { email, password: PASSWORD })).status).toBe(400);
  });

  test('staff can have two-step sign-in, and the admin’s reset ends it with their password and sessions', async () => {
    const member = await addStaff(shop, 'accountant');
    const { email, password } = member;
    expectFailure(await member.post('/api/admin/two-step/start', ADMIN), 400, 'INVALID');
    await turnOnTwoStep(member, { password });
    expectFailure(await shop.post('/api/login', { email, password }), 401, 'CODE_NEEDED');

    const reset = () => ok(admin.post(`/api/admin/staff/${member._id}/reset`));
    const [first, second] = [await reset(), await reset()];
    expect(second).toMatchObject({ hasPassword: false, hasTwoStep: false });
    expectFailure(await member.get('/api/admin/to-do'), 401, 'UNAUTHORIZED');
    expectFailure(await accept(first), 400, 'LINK_SPENT');
    await ok(accept(second));
  });

  test('only the list of staff renames or removes one, and history keeps their name from buyers and after they have left', async () => {
    const manager = await addStaff(shop, 'manager');
    const { _id, name, email } = manager;
    for (const refused of [
      await manager.put('/api/account', { name: 'Admin' }),
      await manager.delete('/api/account'),
      await admin.delete(`/api/admin/users/${_id}`),
      await admin.put(`/api/admin/users/${_id}/block`, { isBlocked: true }),
    ])
      expectFailure(refused, 403, 'FORBIDDEN');
    expect(await ok(admin.get(`/api/admin/users?search=${email}`))).toMatchObject([
      { name, role: 'manager' },
    ]);
    expect((await ok(admin.get(`/api/admin/customers?search=${email}`))).total).toBe(0);

    const review = await ok((await deliveredOrder(shop)).review({ comment: 'Buy my watches' }));
    await ok(manager.post(`/api/admin/reviews/${review._id}/hide`, { reason: 'unrelated', note: 'Watches' }));
    const { order, path, buyer } = await deliveredOrder(shop, { isDelivered: false });
    await ok(manager.patch(`${path}/status`, { status: 'cancelled' }));
    await ok(admin.delete(`/api/admin/staff/${_id}`));

    expectFailure(await manager.get('/api/admin/to-do'), 401, 'UNAUTHORIZED');
    expectFailure(
      await shop.post('/api/login', { email, password: manager.password }),
      401,
      'WRONG_PASSWORD',
    );
    const cancelled = { event: 'status', status: 'cancelled', by: 'admin' };
    expect((await ok(admin.get(path))).order.history.at(-1)).toMatchObject({ ...cancelled, byName: name });
    const { ledger } = await ok(admin.get(`/api/stock/${order.items[0].sku}`));
    expect(ledger[0]).toMatchObject({ by: name, reason: 'Order cancelled' });
    expect((await ok(admin.get('/api/admin/reviews'))).reviews[0].history).toMatchObject([{ byName: name }]);
    expect((await ok(buyer.get(path))).order.history.at(-1)).toMatchObject(cancelled);
    for (const own of [path, '/api/orders', '/api/account/data'])
      expect(JSON.stringify(await ok(buyer.get(own)))).not.toContain(name);
  });
});
