import { afterAll, beforeAll, expect, test } from 'vitest';
import { newPhone, ok } from '../../../support/shop/client.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { startRazorpay } from '../../../support/services/razorpay.js';
import { applySettings, newData, startShop } from '../../../support/shop/shop.js';
import { snapshotOf } from '../../../support/shop/snapshot.js';
import { startSmtp } from '../../../support/services/smtp.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';

/** What two processes on one PostgreSQL must share, or do only once between them. */
export function sharedState(one, other) {
  let smtp, razorpay, restore;
  beforeAll(async () => {
    [smtp, razorpay, restore] = [await startSmtp(), await startRazorpay(), await snapshotOf(one, other)];
    const settings = { ...smtp.settings, ...razorpay.settings, RATE_LIMITS: 'on', TRUST_PROXY: '1' };
    for (const shop of [one, other]) await applySettings(shop, settings);
  });
  afterAll(async () => {
    await restore();
    await smtp.stop();
    razorpay.stop();
    const log = (one.process.output + other.process.output).replaceAll(/.*there were too many.*/g, '');
    expect(log).not.toMatch(/error|warn/i);
  });

  const write = (index, name, address) =>
    [one, other][index % 2].post(
      '/contact',
      { name, email: 'a@example.com', message: 'Hi' },
      { 'X-Forwarded-For': address },
    );

  test('two processes on one database send each mail once', async () => {
    const names = Array.from({ length: 24 }, (_, index) => `Writer ${index}`);
    await Promise.all(names.map((name, index) => ok(write(index, name, `192.0.2.${index}`))));
    const queued = () => one.sql("select id from messages_outbox where status = 'queued'");
    await until('all to be sent', async () => (await queued()).length === 0);
    expect(await ok(one.get('/api/demo/inbox'))).toEqual([]);
    expect(smtp.mails.map(({ subject }) => subject).sort()).toEqual(
      names.map((name) => `Message from ${name}`).sort(),
    );
  });

  test('a code from one process signs in on the other, once, and signing out on either ends the session on both', async () => {
    const phone = newPhone();
    const otp = await one.sendCode(phone);
    expect((await other.post('/api/send-otp', { phone })).status).toBe(429);
    const { token } = await ok(other.post('/api/verify-otp', { phone, otp }));
    expect((await one.post('/api/verify-otp', { phone, otp })).status).toBe(400);
    await ok(one.as(token).get('/api/account'));
    await ok(other.as(token).post('/api/logout', {}));
    expectFailure(await one.as(token).get('/api/account'), 401, 'UNAUTHORIZED');
  });

  test('a rate counts what was asked of both processes', async () => {
    const asked = Array.from({ length: 14 }, (_, index) => write(index, 'Eager', '198.51.100.1'));
    expect((await statusesOf(asked)).filter((status) => status === 429)).toHaveLength(4);
  });

  test('of two processes, one finds each payment and one ends each hold', async () => {
    const stock = await one.stockOf('seedai');
    const orders = [];
    for (let count = 0; count < 8; count++) orders.push(await placeOrder(one));
    const [paid, left] = [orders.slice(0, 4), orders.slice(4)];
    for (const { payment } of paid) razorpay.pay(payment.providerOrderId);
    const leap = (minutes) =>
      Promise.all([one, other].map(({ process }) => process.setClock(Date.now() + minutes * 60_000)));

    await leap(10);
    for (const order of paid) await order.becomes('paid');
    await leap(20);
    for (const order of left) await order.becomes('expired');
    for (const order of orders) expect((await order.read()).history).toHaveLength(2);
    expect(await one.sql('select id from invoice_documents')).toHaveLength(4);
    for (const shop of [one, other])
      await until('the held packs to be back', async () => (await shop.stockOf('seedai')) === stock - 8);
  });

  test('a process that lacks the others’ secrets says so as it starts', async () => {
    const stranger = await startShop({ ...one.settings, ...(await newData('sqlite', { empty: true })) });
    await stranger.process.stop();
    expect(stranger.process.output).toContain('Another process on this database has other secrets');
  });
}
