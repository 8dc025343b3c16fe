import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startMsg91 } from '../../support/services/msg91.js';
import { startSmtp } from '../../support/services/smtp.js';
import { ADDRESS, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { configure, openShop } from '../../support/shop/shop.js';
import { ADMIN } from '../../support/runner/stage.js';
import { placeOrder } from '../../support/steps/orders.js';
import { DEFAULT_DATABASES, expectFailure } from '../../support/suite.js';
import { until } from '../../support/waiting.js';
import { alerts, listed, PAID, stockUp, UNPAID } from './steps.js';

/** A promise that stays open until it is ended. */
function gate() {
  let open;
  return { closed: new Promise((resolve) => (open = resolve)), open };
}

describe.each(DEFAULT_DATABASES)('news of orders by SMTP and MSG91, on %s', (database) => {
  let smtp, msg91, shop, early;

  async function signIn() {
    const phone = newPhone();
    await ok(shop.post('/send-otp', { phone }));
    const { otp } = (await msg91.next(phone)).variables;
    return { ...shop.as((await ok(shop.post('/verify-otp', { phone, otp }))).token), phone };
  }
  const order = async (more) => placeOrder(shop, { shopper: await signIn(), ...PAID, ...more });
  const byMail = (email) => ({ shippingAddress: { ...ADDRESS, email } });
  const retry = async ({ _id }) =>
    ok((await shop.admin()).post('/api/admin/undelivered/retry', { ids: [_id] }));
  const noted = ({ requestId }) =>
    until(
      'the SMS to be noted',
      async () => (await shop.sql(`select id from messages_outbox where request_id = '${requestId}'`))[0],
    );

  beforeAll(async () => {
    [smtp, msg91] = [await startSmtp(), await startMsg91()];
    shop = await openShop(database, { ...smtp.settings, ...msg91.settings, MSG91_ORDER_TEMPLATE: 'news' });
    await stockUp(shop);
  });
  afterAll(async () => {
    await shop.process.stop();
    await smtp.stop();
    msg91.stop();
  });

  test('a shop that has only the one template for all news is told what to do, and loses no SMS', async () => {
    expect(shop.process.output).toContain('set MSG91_ORDER_TEMPLATES');
    expect(await alerts(shop)).toEqual([
      { code: 'SMS_TEMPLATES', message: expect.stringContaining('sms.md') },
    ]);
    early = await order();
    const waiting = await until('the SMS to be listed', async () => (await listed(shop))[0]);
    expect(waiting).toMatchObject({ cause: 'noTemplate', detail: 'no template confirmed', canRetry: true });

    await configure(shop, {
      RATE_LIMITS: 'on',
      MSG91_ORDER_TEMPLATES: 'confirmed=c1, shipped=s1,tracking=t1,cancelled=x1,review=r1,backInStock=b1',
      MSG91_ORDER_TEMPLATES_TA: 'confirmed=c2',
    });
    expect(await alerts(shop)).toEqual([]);
    await retry(waiting);
    expect(await msg91.next(early.shopper.phone, 1)).toMatchObject({
      template: 'c1',
      variables: { order: early.order.orderNumber },
    });
  });

  test('each event has its own template, a link leads to the order, and a template that is left out is not sent', async () => {
    const [plain, odd] = [await order(), await order()];
    for (const [it, trackingNumber] of [
      [plain, 'EE123456789IN'],
      [odd, 'AB-12 34'],
    ])
      await ok(it.asAdmin('PATCH', '/status', { status: 'shipped', trackingNumber }));
    await ok(plain.set('delivered'));
    const link = `${shop.url}/o?k=${plain.order._id}`;
    const { template, variables } = await msg91.next(plain.shopper.phone, 2);
    expect([template, variables]).toEqual([
      't1',
      { order: plain.order.orderNumber, tracking: 'EE123456789IN', link },
    ]);
    expect((await msg91.next(odd.shopper.phone, 2)).template).toBe('s1');
    expect(
      await shop.sql("select id from messages_outbox where kind = 'order-delivered' and status <> 'inbox'"),
    ).toEqual([]);

    const leadsTo = async (url) => (await shop.get(url.replace(shop.url, ''))).headers.get('Location');
    expect(await leadsTo(link)).toBe(`/order-confirmation/${plain.order._id}`);
    expect(await leadsTo('/o?k=//other.example')).toBe('/orders');

    const buyer = { name: 'Meena', phone: newPhone(), language: 'ta' };
    const items = [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }];
    const entered = { channel: 'phone', buyer, items, shippingAddress: ADDRESS, paymentMethod: 'cash' };
    const { order: byPhone } = await ok((await shop.admin()).post('/api/admin/orders', entered));
    const tamil = await msg91.next(buyer.phone);
    expect(tamil.template).toBe('c2');
    const [, token] = /^\/ta\/order\/(.+)/.exec(await leadsTo(tamil.variables.link));
    await ok(shop.as(token).get(`/api/orders/${byPhone._id}`));
  });

  test('the request for a review and the news of a pack have templates too, and their links lead there', async () => {
    const it = await order();
    await ok(it.set('delivered'));
    const { sku } = await shop.stock('thattai', 0);
    await ok(it.shopper.post('/api/account/stock-alerts', { sku }));
    // Noon in India, two or three days on.
    await shop.process.setClock(new Date(Date.now() + 3 * 86_400_000).setUTCHours(6, 30));
    await shop.stock('thattai', 5);
    for (const job of ['Sending stock alerts', 'Asking for reviews']) await shop.process.runJobs(job);
    const sent = (name) =>
      until(`the SMS ${name}`, () => msg91.to(it.shopper.phone).find(({ template }) => template === name));
    const [request, news] = [await sent('r1'), await sent('b1')];
    await shop.process.setClock(null);
    expect(request.variables).toEqual({
      order: it.order.orderNumber,
      link: `${shop.url}/o?k=${it.order._id}`,
    });
    expect((await shop.get(news.variables.link.replace(shop.url, ''))).headers.get('Location')).toBe(
      `/fooditem/thattai?pack=${sku}`,
    );
  });

  test('an SMS that is reported as failed is listed with its cause, and can be sent again', async () => {
    const { phone } = (await order()).shopper;
    const text = await msg91.next(phone, 1);
    await noted(text);
    await ok(msg91.report(shop, text, 0));
    expect(await listed(shop, phone)).toEqual([]);
    const why = `Template not matched: ${text.variables.link} for ${text.mobiles}`;
    for (let times = 0; times < 2; times++) await ok(msg91.report(shop, text, 2, { why }));
    const failed = await listed(shop, phone);
    expect(failed).toMatchObject([
      {
        cause: 'rejected',
        detail: 'report 2 Template not matched: … for …',
        canRetry: true,
        nextTryAt: null,
      },
    ]);

    await retry(failed[0]);
    const again = await msg91.next(phone, 2);
    const { id } = await noted(again);
    await ok(msg91.report(shop, text, 2, { why }));
    expect(await listed(shop, phone)).toEqual([]);
    await ok(msg91.report(shop, again, 1));
    expect(await shop.sql(`select status, text from messages_outbox where id = ${id}`)).toEqual([
      { status: 'delivered', text: '' },
    ]);
  });

  test.each(['new', 'v2', 'v3'])('a code’s reports may come early or out of order: %s', async (format) => {
    const phone = newPhone();
    msg91.beforeAnswer = (text) => ok(msg91.report(shop, text, 17, { why: 'Blocked', format }));
    await ok(shop.post('/send-otp', { phone }));
    msg91.beforeAnswer = null;
    expect(await listed(shop, phone)).toMatchObject([
      { subject: 'Your sign-in code', cause: 'blocked', detail: 'report 17 Blocked', canRetry: false },
    ]);
    for (const status of [1, 2]) {
      await ok(msg91.report(shop, msg91.to(phone)[0], status, { format }));
      expect(await listed(shop, phone)).toEqual([]);
    }
  });

  test('a delivery report needs the secret, and one that cannot be read is refused', async () => {
    const { phone } = await signIn();
    const [text] = msg91.to(phone);
    expectFailure(await msg91.report(shop, text, 2, { secret: 'wrong' }), 400, 'WRONG_SECRET');
    for (const body of ['', '{"status":"2"}', 'data=[1]'])
      expectFailure(
        await shop.post(`/api/msg91/reports/${msg91.settings.MSG91_WEBHOOK_SECRET}`, body),
        400,
        'INVALID',
      );
    expect(await listed(shop, phone)).toEqual([]);
    await ok(msg91.report(shop, text, 2, { why: 'Absent subscriber' }));
    expect(await listed(shop, phone)).toMatchObject([{ cause: 'phone' }]);
  });

  test('error 418 is explained, in the list and in the connection test', async () => {
    const admin = await shop.admin();
    msg91.isIpUnlisted = true;
    for (const phone of [newPhone(), newPhone()])
      expectFailure(await shop.post('/send-otp', { phone }), 503, 'NOT_SENT');
    const { fault } = await ok(admin.post('/api/admin/opening/test', { service: 'sms', phone: newPhone() }));
    msg91.isIpUnlisted = false;
    expect(fault).toEqual({ cause: 'ipNotListed', detail: 'status 200 418 Request refused' });
    expect((await listed(shop)).filter(({ cause }) => cause === 'ipNotListed')).toHaveLength(1);
  });

  test('a mail server that hangs on a backlog of news holds up neither an SMS nor a sign-in link', async () => {
    const [{ closed, open }, person, held] = [gate(), newPerson(), []];
    smtp.beforeRecipient = (address) => address !== person.email && held.push(address) && closed;
    const shopper = await signIn();
    for (let count = 0; count < 6; count++)
      await placeOrder(shop, { shopper, ...PAID, ...byMail('slow@example.com') });
    await until('the mail to hang', () => held.length > 0);

    await msg91.next((await order()).shopper.phone, 1);
    await ok(shop.post('/api/register', person));
    await smtp.next(person.email);
    // Neither had to wait for a mail to time out.
    expect(shop.process.output).not.toContain('ETIMEDOUT');
    expect(smtp.to('slow@example.com')).toEqual([]);
    smtp.beforeRecipient = null;
    open();
    await smtp.next('slow@example.com', 5);
  });

  test('an SMS service that hangs holds up no mail', async () => {
    const [{ closed, open }, shopper] = [gate(), await signIn()];
    msg91.beforeAnswer = () => closed;
    await placeOrder(shop, { shopper, ...PAID });
    await msg91.next(shopper.phone, 1);
    await placeOrder(shop, { shopper, ...PAID, ...byMail('quick@example.com') });
    await smtp.next('quick@example.com');
    expect(shop.process.output).not.toContain('no answer');
    msg91.beforeAnswer = null;
    open();
  });

  test('MSG91 gets only ten SMS from a buyer who places and cancels in a loop', async () => {
    const shopper = await signIn();
    for (let count = 0; count < 12; count++)
      await ok((await placeOrder(shop, { shopper, ...UNPAID })).cancel());
    const { order: paid } = await placeOrder(shop, { shopper, ...PAID });
    await until('the paid order’s SMS', () =>
      msg91.to(shopper.phone).some(({ variables }) => variables.order === paid.orderNumber),
    );
    // Beside those ten, it has had its code and the paid order's SMS.
    await until('the loop’s SMS', () => msg91.to(shopper.phone).length >= 12);
    expect(await listed(shop, shopper.phone)).toMatchObject([{ cause: 'buyerLimit' }]);
    expect(msg91.to(shopper.phone)).toHaveLength(12);
  });

  test('a dead mail server neither holds up an order nor loses its news, and a buyer with no address hears by SMS', async () => {
    smtp.refuseWith = 421;
    const { order: mailed } = await order(byMail('buyer@example.com'));
    await msg91.next((await order()).shopper.phone, 1);
    await until(
      'three failures',
      async () => (await listed(shop)).filter(({ cause }) => cause === 'busy').length >= 3,
    );

    smtp.refuseWith = null;
    await shop.process.setClock(Date.now() + 200_000);
    expect((await smtp.next('buyer@example.com')).subject).toBe(
      `Your Porunai order ${mailed.orderNumber} is confirmed`,
    );
    await until('the admin’s mail', () =>
      smtp.to(ADMIN.email).some(({ subject }) => subject.includes(mailed.orderNumber)),
    );
  });
});
