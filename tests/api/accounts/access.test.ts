import { contract } from '@porunai/domain/api/contract';
import { STAFF_ROLES } from '@porunai/domain/staff/roles';
import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { EDITOR, inviteEditor, signInToCms } from '../../support/steps/cms-api.js';
import { addStaff } from '../../support/steps/staff.js';
import { CMS_RULES, OPEN_TO_LINKS, OPEN_TO_ROLES, SHOP_RULES } from '../../support/route-rules.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

/** What each kind of caller must be told. An empty place means that they get past the guard. */
const REFUSALS = {
  anyone: {},
  signedIn: { guest: 401, impostor: 401, editor: 401 },
  owner: { guest: 401, impostor: 401, editor: 401, other: 403, admin: 403 },
  ownersAddress: { guest: 401, impostor: 401, editor: 401, other: 404, admin: 404 },
  buyer: { guest: 401, impostor: 401, editor: 401, other: 404 },
  onlyBuyer: { guest: 401, impostor: 401, editor: 401, other: 404, admin: 404 },
  editor: { guest: 401, impostor: 401, shopper: 403, other: 403 },
  admin: { guest: 401, impostor: 401, editor: 401, shopper: 403, other: 403 },
};

function refusalFor(who, name) {
  const refusals = REFUSALS[SHOP_RULES[name]];
  // The link is another order's. Where a link is no key at all, its holder is a guest.
  if (who === 'link') return OPEN_TO_LINKS[name] ?? refusals.guest;
  if (STAFF_ROLES.includes(who)) return OPEN_TO_ROLES[who].includes(name) ? undefined : refusals.other;
  return refusals[who];
}

function spellingsOf(name, fill) {
  const [method, path] = name.replace(/:(\w+)/g, (_, parameter) => fill[parameter] ?? 'x').split(' ');
  return [[method, path], ...(contract[name].bare ? [[method, path.slice('/api'.length)]] : [])];
}

onDefaultDatabase('who may call what', (shop) => {
  async function cast() {
    const [shopper, other] = [await shop.shopper(), await shop.shopper()];
    const { order } = await ok(shopper.order([{ sku: (await shop.pack('thattai')).sku, quantity: 1 }]));
    const [address] = (await ok(shopper.get('/api/account'))).addresses;
    const callers = {
      guest: shop,
      impostor: shop.as('made-up'),
      other,
      admin: await shop.signIn(ADMIN),
      shopper,
    };
    return {
      callers,
      ids: { buyer: order._id, onlyBuyer: order._id, ownersAddress: address.id },
      uid: shopper.user.uid,
    };
  }

  let editor;
  const staff = {};
  test('every route of the shop has a rule, and keeps to it for a guest, a shopper, another, an editor, each role and the admin', async () => {
    const { shop: served } = await shop.process.routes();
    expect(served.toSorted()).toEqual(Object.keys(SHOP_RULES).sort());
    expect(served).toEqual(expect.arrayContaining(Object.values(OPEN_TO_ROLES).flat()));

    await inviteEditor(shop);
    editor = await signInToCms(shop, EDITOR);
    for (const role of STAFF_ROLES) staff[role] = await addStaff(shop, role);
    let people = await cast();
    const items = [{ sku: (await shop.pack('thattai')).sku, quantity: 1 }];
    const taken = await ok(people.callers.admin.post('/api/admin/orders', { items, channel: 'counter' }));
    const link = shop.as(taken.link.split('/').at(-1));
    for (const name of served) {
      const rule = SHOP_RULES[name];
      for (const [method, path] of spellingsOf(name, { id: people.ids[rule], uid: people.uid })) {
        // Nobody gets past the input's rules with this, so the walk changes nothing, and access must be checked first.
        const unreadable = method === 'GET' ? undefined : '{not json';
        const body =
          rule in people.ids || rule === 'owner'
            ? unreadable && { address: ADDRESS, reference: '111122223333' }
            : unreadable;
        const callers = Object.entries({ editor, link, ...staff, ...people.callers });
        const label = (who) => `${who}: ${method} ${path}`;
        await Promise.all(
          callers
            .filter(([who]) => refusalFor(who, name))
            .map(async ([who, caller]) =>
              expect((await caller.send(method, path, body)).status, label(who)).toBe(refusalFor(who, name)),
            ),
        );
        for (const [who, caller] of callers.filter(([one]) => !refusalFor(one, name)))
          expect((await caller.send(method, path, body)).body?.code ?? 'none', label(who)).not.toMatch(
            rule in people.ids ? /AUTH|FORB|SERVER|FOUND/ : /AUTH|FORB|SERVER/,
          );
      }
      if (rule === 'ownersAddress') people = await cast();
    }
  });

  test('every route of the CMS is closed to guests and to the shop’s tokens, and to an editor unless it is listed', async () => {
    const { cms: served } = await shop.process.routes();
    const callers = { ...(await cast()).callers, manager: staff.manager };
    const open = { anyone: [], editor: [] };
    for (const name of new Set(served)) {
      const [method, pattern] = name.split(' ');
      const path = `/cms${pattern.replace(/\(.*\)|:\w+\*?/g, '999')}`;
      const ask = async (caller) => {
        const { status, body } = await caller.send(method, path, method === 'GET' ? undefined : {});
        return ![401, 403].includes(status) && body?.error?.message !== 'There is no such call.';
      };
      const forGuest = await ask(callers.guest);
      await Promise.all(
        ['shopper', 'other', 'manager', 'admin'].map(async (who) =>
          expect(await ask(callers[who]), `${who}: ${name}`).toBe(forGuest),
        ),
      );
      if (forGuest) open.anyone.push(name);
      else if (CMS_RULES.anyUser.includes(name) || (await ask(editor))) open.editor.push(name);
    }
    expect(open.anyone.sort()).toEqual(CMS_RULES.anyone.toSorted());
    expect(
      open.editor.filter((name) => !CMS_RULES.anyUser.includes(name) && !CMS_RULES.editor.test(name)),
    ).toEqual([]);
  });

  test('a shopper sees only their own orders, and the admin sees all', async () => {
    const [owner, other, admin] = [await shop.shopper(), await shop.shopper(), await shop.admin()];
    const { sku } = await shop.pack('seedai');
    const { order } = await ok(owner.order([{ sku, quantity: 1 }], { userId: other.user.uid }));

    expectFailure(await other.get(`/api/orders/${order._id}`), 404, 'NOT_FOUND');
    expect(
      (await ok(other.get(`/orders?userId=${owner.user.uid}&search=${order.orderNumber}`))).orders,
    ).toEqual([]);
    expectFailure(await other.get('/api/orders?all=true&page=nonsense'), 403, 'FORBIDDEN');
    expectFailure(await other.get('/api/orders?all=%20true'), 400, 'INVALID');
    for (const reader of [owner, admin])
      expect((await ok(reader.get(`/api/orders/${order._id}`))).order).toEqual(order);
    expect((await ok(admin.get('/api/orders?all=true'))).orders[0]).toEqual(order);
  });

  test('the CMS offers strangers no content API, no upload and no way to become its admin', async () => {
    const upload = new FormData();
    upload.set('anything', new Blob(['x']), 'x.txt');
    const intruder = { email: 'x@example.com', password: 'Long-enough-1', firstname: 'X' };
    for (const path of [
      '/cms/api/upload/files',
      '/cms/api/products',
      '/cms//api/upload/files',
      '/api/upload/files',
      '/api/abouts',
    ])
      expect((await shop.get(path)).status, path).toBe(404);
    expect((await shop.get('/cms/content-manager/collection-types/api::product.product')).status).toBe(401);
    expect((await shop.post('/cms/admin/login', upload)).status).toBe(401);
    expect((await shop.post('/cms/admin/register-admin', intruder)).status).toBe(400);
    expect((await shop.post('/cms/admin/forgot-password', { email: ADMIN.email })).status).toBe(403);
    expect((await shop.post('/admin/login', ADMIN)).status).toBe(404);
  });

  test('nothing in the data folder but the uploads can be fetched', async () => {
    for (const path of [
      '/uploads/..%2F..%2Fsecrets%2Fcms-tokens',
      '/uploads/%00',
      '/cms/secrets/cms-tokens',
      '/cms/shop.sqlite',
      '/.vite/manifest.json',
    ]) {
      expect((await shop.get(path)).status, path).toBe(404);
    }
  });
});
