import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';

export function refunds({ shop, placed, paid }) {
  test('a shopper who cancels a pending order is refunded once, and it stays closed', async () => {
    const { razorpay, made, cancel, set, read, news, shopper, path } = await paid({ slug: 'thattai' });
    const before = await shop.stockOf('thattai');
    expectFailure(await shopper.post(`${path}/cancel`, { onlyIfUnpaid: true }), 409, 'ORDER_MOVED');
    expect(await statusesOf([cancel(), cancel(), cancel()])).toEqual([200, 409, 409]);
    await until('the refund', async () => (await read()).paymentStatus === 'refunded');
    expect([razorpay.refundedOf(made.id), await shop.stockOf('thattai')]).toEqual([made.amount, before + 2]);
    expect((await news()).slice(-2)).toEqual(['has been cancelled', 'has a refund of ₹190']);
    expectFailure(await set('pending'), 409, 'ORDER_CLOSED');

    const shipped = await paid({ slug: 'thattai' });
    for (const status of ['processing', 'shipped', 'pending']) {
      await ok(shipped.set(status));
      expectFailure(await shipped.cancel(), 409, 'ORDER_CLOSED');
    }
  });

  test('the admin refunds in parts, never more than was paid, and never twice on a retry', async () => {
    const { razorpay, made, order, refund, becomes, read } = await paid();
    const repeats = await Promise.all([1, 2, 3].map(() => ok(refund(19.35, 'first'))));
    expect(new Set(repeats.map((answer) => answer.refund._id)).size).toBe(1);
    expectFailure(await refund(20, 'first'), 409, 'KEY_REUSED');
    for (const amount of [0, -1, 0.001, 'all']) expectFailure(await refund(amount, 'bad'), 400, 'INVALID');
    expectFailure(
      await refund(order.total, 'all'),
      409,
      'REFUND_TOO_LARGE',
      'At most ₹180.65 can be refunded.',
    );
    await until('the first part', async () => (await read()).refundedAmount === 19.35);
    expect((await read()).paymentStatus).toBe('paid');

    expect(await statusesOf(['a', 'b', 'c'].map((key) => refund(180.65, key)))).toEqual([201, 409, 409]);
    await becomes('refunded');
    expect(razorpay.refundedOf(made.id)).toBe(made.amount);
    expectFailure(await (await placed()).refund(1, 'unpaid'), 409, 'REFUND_TOO_LARGE');
  });

  test('a refund needs no key: each is then a new one, up to what was paid', async () => {
    const { razorpay, made, refund, read } = await paid();
    const [first, second] = [await ok(refund(90)), await ok(refund(90))];
    expect(second.order.refunds.map(({ _id }) => _id)).toEqual([first.refund._id, second.refund._id]);
    expectFailure(await refund(90), 409, 'REFUND_TOO_LARGE', 'At most ₹20 can be refunded.');
    await until('both', async () => (await read()).refundedAmount === 180);
    expect(razorpay.refundedOf(made.id)).toBe(180_00);
  });

  test('a refund whose answer is lost is asked for again, and paid once', async () => {
    const { razorpay, made, refund, asAdmin, read } = await paid();
    razorpay.trouble = (name, carryOut) =>
      name === 'refund' ? carryOut() && razorpay.refuse(504, 'Timed out') : carryOut();
    const { refund: begun } = await ok(refund(50, 'key'));
    expect(begun.status).toBe('sending');
    expectFailure(await asAdmin('POST', `/refunds/${begun._id}/paid`), 409, 'NOT_OWED');
    await until('the first try', () => shop.process.output.includes(`Refund ${begun._id}`));
    razorpay.trouble = null;
    await shop.wait(15);
    await until('the refund', async () => (await read()).refundedAmount === 50);
    expect(razorpay.refundedOf(made.id)).toBe(5000);
  });

  test('a refund that keeps failing is brought to the admin in the end', async () => {
    const { razorpay, refund, read, adminNews } = await paid();
    razorpay.trouble = (name, carryOut) =>
      name === 'refund' ? razorpay.refuse(401, 'Bad keys') : carryOut();
    const { refund: begun } = await ok(refund(50, 'key'));
    await until('the first try', () => shop.process.output.includes(`Refund ${begun._id}`));
    await shop.sql(`update payment_refunds set tries = 11 where id = '${begun._id}'`);
    await shop.wait(15);
    await until('it to be given up', async () => (await read()).refunds[0].status === 'owed');
    expect(await adminNews()).toContain('has a refund that failed');
  });

  test('a refund that the gateway refuses is owed until the admin has it sent again', async () => {
    const { razorpay, made, cancel, asAdmin, read, adminNews, order, becomes } = await paid();
    razorpay.trouble = (name, carryOut) =>
      name === 'refund' ? razorpay.refuse(400, 'Not enough balance') : carryOut();
    await ok(cancel());
    await until('the refusal', async () => (await read()).refunds[0].status === 'owed');
    expect(await read()).toMatchObject({ paymentStatus: 'refund_due', owedAmount: order.total });
    expect(await adminNews()).toContain('has a refund that failed');
    razorpay.trouble = null;
    await ok(asAdmin('POST', `/refunds/${(await read()).refunds[0]._id}/retry`));
    await becomes('refunded');
    expect(razorpay.refundedOf(made.id)).toBe(made.amount);
  });
}
