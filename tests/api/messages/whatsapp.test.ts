import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { startMsg91 } from '../../support/services/msg91.js';
import { startWhatsApp } from '../../support/services/whatsapp.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { DATABASES, startShop } from '../../support/shop/shop.js';
import { placeOrder } from '../../support/steps/orders.js';
import { expectFailure, matrix } from '../../support/suite.js';
import { until } from '../../support/waiting.js';
import { alerts, listed, PAID } from './steps.js';

const AGREED = { ...PAID, whatsappNews: true };

// On PostgreSQL, callbacks that arrive together race as they would on two servers. Before a release there are two.
describe.each(matrix(DATABASES, ['postgres']))('WhatsApp, on %s', (database) => {
  let whatsapp, msg91, shop, other;
  let days = 0;
  let time;

  const setClock = (to) => Promise.all([...new Set([shop, other])].map((one) => one.process.setClock(to)));
  const wait = (seconds) => setClock((time += seconds * 1000));
  /** Noon in India, on a day whose limits no test has used. */
  const nextDay = () => setClock((time = new Date().setUTCHours(6, 30) + ++days * 86_400_000));

  async function signIn() {
    const phone = newPhone();
    await ok(shop.post('/send-otp', { phone, channel: 'whatsapp' }));
    const { button: otp } = await whatsapp.next(phone);
    return { ...shop.as((await ok(shop.post('/verify-otp', { phone, otp }))).token), phone };
  }
  async function order(more) {
    const it = await placeOrder(shop, { ...AGREED, ...more, shopper: more?.shopper ?? (await signIn()) });
    const isOn = async () => (await ok(it.shopper.get(`${it.path}/whatsapp`))).isOn;
    return { ...it, phone: it.shopper.phone, isOn };
  }
  const settled = () =>
    until('the outbox to be empty', async () => {
      const waiting = "select id from messages_outbox where status = 'queued' or origin is not null";
      return (await shop.sql(waiting)).length === 0;
    });
  const smsTo = async (phone) => (await settled()) && msg91.to(phone).map(({ template }) => template);
  const alerted = (code) =>
    until(code, async () => (await alerts(shop)).some((alert) => alert.code === code));

  beforeAll(async () => {
    [whatsapp, msg91] = [await startWhatsApp(), await startMsg91()];
    shop = await sharedShop(database, {
      ...whatsapp.settings,
      ...msg91.settings,
      MSG91_ORDER_TEMPLATES: 'confirmed=confirmed,shipped=shipped',
      RATE_LIMITS: 'on',
      // Buyers can set off two thirds of these, which is 8.
      ORDER_WHATSAPP_PER_DAY: '12',
    });
    other = database === 'postgres' && matrix(true, false) ? await startShop(shop.settings) : shop;
    await shop.stock('seedai', 500);
    await nextDay();
  });
  afterEach(async () => {
    Object.assign(whatsapp, { beforeAnswer: null, status: 'accepted' });
    await settled();
    await nextDay();
  });
  afterAll(async () => {
    await shop.release();
    if (other !== shop) await other.process.stop();
    whatsapp.stop();
    msg91.stop();
    const { WHATSAPP_TOKEN, WHATSAPP_APP_SECRET, WHATSAPP_VERIFY_TOKEN } = whatsapp.settings;
    for (const secret of [
      WHATSAPP_TOKEN,
      WHATSAPP_APP_SECRET,
      WHATSAPP_VERIFY_TOKEN,
      'failed:',
      ...whatsapp.tries,
    ])
      expect(shop.process.output).not.toContain(secret);
  });

  // It comes first, while the shop has had no report.
  test('silence falls back only where the webhook works, and never after `sent`', async () => {
    const after = async (seconds) => {
      await settled();
      await wait(seconds);
      await shop.process.runJobs('Looking for WhatsApp');
    };
    const tell = async ({ phone }) => ok(whatsapp.report(shop, await whatsapp.next(phone, 1), 'sent'));
    const noWebhook = await order();
    await after(3700);
    await alerted('WHATSAPP_WEBHOOK');
    const shopper = await signIn();
    whatsapp.status = 'lost';
    const unclear = await order({ shopper });
    expect(await smsTo(unclear.phone)).toEqual(['confirmed']);
    whatsapp.status = 'accepted';

    await tell(await order());
    await after(10);
    const [lost, phoneOff] = [await order(), await order()];
    await after(10);
    await tell(phoneOff);
    await after(3000);
    expect(await smsTo(lost.phone)).toEqual([]);
    await after(700);
    await after(3700);
    const sms = [await smsTo(noWebhook.phone), await smsTo(phoneOff.phone), await smsTo(lost.phone)];
    expect(sms).toEqual([[], [], ['confirmed']]);
    expect((await alerts(shop)).map(({ code }) => code)).not.toContain('WHATSAPP_WEBHOOK');
  });

  test('after an unclear answer nothing is sent there again, and only what is not reported falls back', async () => {
    const shoppers = [await signIn(), await signIn(), await signIn()];
    await ok(whatsapp.report(shop, whatsapp.to(shoppers[0].phone)[0], 'delivered'));
    whatsapp.status = 'lost';
    for (const shopper of shoppers) await order({ shopper });
    const [left, failed] = await Promise.all(shoppers.map(({ phone }) => whatsapp.next(phone, 1)));
    await ok(whatsapp.report(shop, left, 'sent'));
    await ok(whatsapp.report(shop, failed, 'failed'));
    // Stopping waits until the shop has read the last answer.
    for (const one of new Set([shop, other])) await one.process.stopJobs();
    expect(msg91.to(shoppers[2].phone)).toEqual([]);
    await wait(31);
    for (const one of new Set([shop, other])) await one.process.startJobs();
    const told = [];
    for (const { phone } of shoppers) told.push([whatsapp.to(phone).length - 1, await smsTo(phone)]);
    expect(told).toEqual([
      [1, []],
      [1, ['confirmed']],
      [1, ['confirmed']],
    ]);
  });

  test('only a buyer who agreed gets news on WhatsApp, in their language, with a button to the order', async () => {
    const it = await order({ gift: { note: 'Enjoy' }, shippingAddress: { ...ADDRESS, name: 'Meena     K' } });
    expect(await whatsapp.next(it.phone, 1)).toMatchObject({
      name: 'order_confirmed',
      language: 'en',
      body: [it.order.orderNumber, expect.stringContaining('We have received ₹')],
      button: it.order._id,
    });
    await ok(it.set('shipped'));
    expect((await whatsapp.next(it.phone, 2)).body[1]).toMatch(
      /^Your gift is on its way to Meena K\. It should arrive \d+ \w+ – \d+ \w+\.$/,
    );
    await order({ shopper: it.shopper, whatsappNews: undefined });
    expect(await smsTo(it.phone)).toEqual(['confirmed']);
    expect([whatsapp.to(it.phone).length, whatsapp.to(ADDRESS.phone).length]).toEqual([3, 0]);

    const admin = await shop.admin();
    const buyer = { name: 'Meena', phone: newPhone(), language: 'ta' };
    const items = [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }];
    const entered = { channel: 'phone', buyer, items, shippingAddress: ADDRESS, paymentMethod: 'cash' };
    const { order: byPhone } = await ok(admin.post('/api/admin/orders', { ...entered, whatsappNews: true }));
    const tamil = await whatsapp.next(buyer.phone);
    expect(tamil).toMatchObject({
      language: 'ta',
      body: [byPhone.orderNumber, expect.stringMatching(/\p{sc=Tamil}/u)],
    });
    expect((await shop.get(`/o?lang=ta&k=${tamil.button}`)).headers.get('Location')).toBe(
      `/ta/order/${tamil.button}`,
    );
    expect((await ok(shop.as(tamil.button).get(`/api/orders/${byPhone._id}/whatsapp`))).isOn).toBe(true);

    const phone = newPhone();
    await ok(admin.put(`/api/orders/${byPhone._id}/buyer`, { phone }));
    expect(await ok(admin.get(`/api/orders/${byPhone._id}/whatsapp`))).toEqual({
      isOn: false,
      phone: `+91${phone}`,
    });
  });

  test('the webhook answers the handshake, and acts only on what is signed', async () => {
    const shake = (token) =>
      shop.get(`/api/whatsapp/webhook?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=1158`);
    const answer = await shake(whatsapp.settings.WHATSAPP_VERIFY_TOKEN);
    expect([answer.text, answer.headers.get('Content-Type')]).toEqual(['1158', 'text/plain; charset=utf-8']);
    for (const token of ['wrong', '']) expectFailure(await shake(token), 403, 'WRONG_SECRET');

    const it = await order();
    const sent = await whatsapp.next(it.phone, 1);
    expectFailure(await whatsapp.report(shop, sent, 'failed', { secret: 'wrong' }), 403, 'WRONG_SIGNATURE');
    expectFailure(await whatsapp.reply(shop, it.phone, 'STOP', { secret: 'wrong' }), 403, 'WRONG_SIGNATURE');
    expectFailure(await shop.post('/api/whatsapp/webhook', {}), 403, 'WRONG_SIGNATURE');
    expectFailure(await whatsapp.post(shop, 'no JSON'), 400, 'INVALID');
    await ok(whatsapp.reply(shop, it.phone, 'x'.repeat(3_000_000)));
    expectFailure(await whatsapp.reply(shop, it.phone, 'x'.repeat(3_200_000)), 413, 'TOO_LARGE');
    await ok(whatsapp.reply(shop, it.phone, 'STOP', { phoneId: 'another number of the app' }));
    expect([await it.isOn(), await smsTo(it.phone)]).toEqual([true, []]);
  });

  test('a failure that is reported many times, early or late, is taken over once', async () => {
    const fail = (sent) =>
      Promise.all([shop, other, shop, other].map((one) => ok(whatsapp.report(one, sent, 'failed'))));
    whatsapp.status = 'held_for_quality_assessment';
    const late = await order();
    const sent = await whatsapp.next(late.phone, 1);
    expect(await smsTo(late.phone)).toEqual([]);
    await fail(sent);
    for (const status of ['sent', 'failed', 'delivered', 'failed'])
      await ok(whatsapp.report(shop, sent, status));
    expect([await smsTo(late.phone), await listed(shop, late.phone)]).toEqual([['confirmed'], []]);

    const arrived = await order();
    for (const status of ['read', 'failed', 'sent'])
      await ok(whatsapp.report(shop, await whatsapp.next(arrived.phone, 1), status));
    expect(await smsTo(arrived.phone)).toEqual([]);

    const shopper = await signIn();
    whatsapp.beforeAnswer = fail;
    await order({ shopper, shippingAddress: { ...ADDRESS, email: 'early@example.com' } });
    expect(await smsTo(shopper.phone)).toEqual([]);
    expect(await shop.inbox('early@example.com')).toMatchObject([{ channel: 'mail' }]);
  });

  test('a refusal falls back at once, and only a rate limit is tried again', async () => {
    for (const trouble of [
      [400, 131026],
      [500, 131000],
      [401, 190],
    ]) {
      const shopper = await signIn();
      whatsapp.troubles[shopper.phone] = [trouble];
      await order({ shopper });
      expect([await smsTo(shopper.phone), whatsapp.to(shopper.phone).length]).toEqual([['confirmed'], 1]);
    }
    await alerted('WHATSAPP_TOKEN');

    const shopper = await signIn();
    whatsapp.troubles[shopper.phone] = [[400, 130429]];
    const it = await order({ shopper });
    await until('the refusal', async () => (await listed(shop, it.phone))[0]?.cause === 'busy');
    await wait(11);
    await whatsapp.next(it.phone, 1);
    expect(await smsTo(it.phone)).toEqual([]);

    // What waits for another try doesn't go once the buyer has stopped it.
    whatsapp.troubles[it.phone] = [[429, 80007]];
    await ok(it.set('shipped'));
    await until('the refusal', async () => (await listed(shop, it.phone)).length > 0);
    await ok(whatsapp.reply(shop, it.phone, 'STOP'));
    await wait(11);
    expect([await smsTo(it.phone), whatsapp.to(it.phone).length]).toEqual([['shipped'], 2]);
  });

  test('a buyer stops the news on the order’s page, by replying STOP, or in WhatsApp itself', async () => {
    const it = await order();
    const second = await order({ shopper: it.shopper });
    const sent = await whatsapp.next(it.phone, 2);
    const states = async () => [await it.isOn(), await second.isOn()];
    const agree = () => ok(it.shopper.post(`${it.path}/whatsapp`));

    await ok(it.shopper.delete(`${it.path}/whatsapp`));
    await ok(whatsapp.reply(shop, it.phone, 'Do not stop my order'));
    expect(await states()).toEqual([false, true]);
    await agree();
    await ok(whatsapp.reply(shop, it.phone, ' Stop. ', { id: 'wamid.stop' }));
    expect(await states()).toEqual([false, false]);
    await agree();
    await ok(whatsapp.reply(shop, it.phone, ' Stop. ', { id: 'wamid.stop' }));
    expect(await states()).toEqual([true, false]);

    await ok(whatsapp.report(shop, sent, 'failed', { code: 131050 }));
    expect([await smsTo(it.phone), await states()]).toEqual([['confirmed'], [false, false]]);
    await ok(it.set('shipped'));
    expect([await smsTo(it.phone), whatsapp.to(it.phone).length]).toEqual([['confirmed', 'shipped'], 3]);

    await agree();
    await wait(60);
    whatsapp.troubles[it.phone] = [[400, 131050]];
    await ok(shop.post('/send-otp', { phone: it.phone, channel: 'whatsapp' }));
    expect(await states()).toEqual([false, false]);
  });

  test('an SMS brings the code that WhatsApp could not, unless it is old', async () => {
    const ask = (phone) => ok(shop.post('/send-otp', { phone, channel: 'whatsapp' }));
    const [refused, reported, slow] = [newPhone(), newPhone(), newPhone()];
    whatsapp.troubles[refused] = [[400, 131026]];
    for (const phone of [refused, reported, slow]) await ask(phone);
    const [sent] = whatsapp.to(reported);
    expect(sent).toMatchObject({ name: 'sign_in_code', body: [sent.button] });
    for (const one of [shop, other]) await ok(whatsapp.report(one, sent, 'failed'));
    for (const phone of [refused, reported]) {
      expect(await smsTo(phone)).toEqual(['code']);
      await ok(shop.post('/verify-otp', { phone, otp: msg91.to(phone)[0].variables.otp }));
    }

    await wait(60);
    await ask(slow);
    await ok(whatsapp.report(shop, whatsapp.to(slow)[0], 'failed'));
    await wait(1800);
    await ok(whatsapp.report(shop, whatsapp.to(slow)[1], 'failed'));
    expect(await smsTo(slow)).toEqual([]);
    expect((await listed(shop, slow)).map(({ cause, canRetry }) => [cause, canRetry])).toEqual([
      ['notOnWhatsApp', false],
      ['notOnWhatsApp', false],
    ]);
  });

  test('beyond the day’s ceiling SMS takes over, and the admin is told', async () => {
    const shopper = await signIn();
    for (let count = 0; count < 9; count++) await order({ shopper });
    expect([await smsTo(shopper.phone), whatsapp.to(shopper.phone).length]).toEqual([['confirmed'], 1 + 8]);
    await alerted('BUYER_ORDER_WHATSAPP_REACHED');
  });

  test('the opening checklist can test WhatsApp', async () => {
    const [admin, phone] = [await shop.admin(), newPhone()];
    const faultOf = async () =>
      (await ok(admin.post('/api/admin/opening/test', { service: 'whatsapp', phone }))).fault;
    whatsapp.troubles[phone] = [[401, 190]];
    expect([await faultOf(), await faultOf()]).toEqual([
      { cause: 'login', detail: 'status 401 error 190' },
      null,
    ]);
  });
});
