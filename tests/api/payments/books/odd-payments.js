import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { addStaff } from '../../../support/steps/staff.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';

export function oddPayments({ shop, gateway, placed, paid, onList, act, issuesOf, tell }) {
  const openCount = async () => (await ok((await shop.admin()).get('/api/admin/to-do'))).moneyToCheck;

  test('a payment above the total pays the order, and its excess is listed once and never refunded by itself', async () => {
    const before = await openCount();
    const { razorpay, order, pay, hook, confirm, read, cancel, becomes } = await placed();
    const made = pay({ amount: 21_227 });
    await Promise.all([hook(made), hook(made), confirm(razorpay.signed(made))].map(ok));
    await shop.process.runJobs('Sending refunds');
    expect(await read()).toMatchObject({
      paymentStatus: 'paid',
      paidAmount: 200,
      refunds: [],
      invoices: [{ total: 200 }],
    });
    expect(await read()).not.toHaveProperty('paymentIssues');
    const [issue, ...others] = await issuesOf(made);
    expect([issue, others]).toMatchObject([{ kind: 'excess', amount: 12.27, orderId: order._id }, []]);
    expect(await openCount()).toBe(before + 1);

    await ok(cancel());
    await becomes('refunded');
    expect(razorpay.refundedOf(made.id)).toBe(20_000);
    expectFailure(await act(issue, 'refund', { amount: 12 }), 409, 'ISSUE_MOVED');
    expect(await statusesOf([1, 2, 3].map(() => act(issue, 'refund')))).toEqual([200, 409, 409]);
    await until('the rest', () => razorpay.refundedOf(made.id) === 21_227);
    await ok(hook(made));
    expect([await openCount(), (await read()).refundedAmount]).toEqual([before, 200]);
  });

  test('a smaller payment does not pay its order, and can be attached to it as a part', async () => {
    const { order, made, read, becomes, shopper, path, razorpay, hook } = await paid({}, { amount: 15_000 });
    expect(await read()).toMatchObject({ paymentStatus: 'awaiting', paidAmount: 0 });
    const [issue] = await issuesOf(made);
    expect(issue).toMatchObject({
      kind: 'underpaid',
      amount: 150,
      orderId: order._id,
      actions: ['attach', 'refund', 'close'],
    });
    await shop.wait(900);
    await becomes('expired');

    const attach = () =>
      act(issue, 'attach', { order: `#${order.orderNumber.toLowerCase()}` }, { 'Idempotency-Key': 'twice' });
    expect(await statusesOf([attach(), attach()])).toEqual([200, 200]);
    await ok(hook(made));
    expect(await read()).toMatchObject({ status: 'pending', paymentStatus: 'part_paid', balanceDue: 50 });
    const { payment } = await ok(shopper.post(`${path}/pay`));
    expect([razorpay.orders.get(payment.providerOrderId).amount, await issuesOf(made)]).toEqual([5000, []]);
  });

  test('a payment for no order is listed and mailed, an order takes its balance of it, and the rest is closed with a note', async () => {
    const { razorpay } = gateway;
    const stray = razorpay.pay(null, { amount: 30_000 });
    await Promise.all([1, 2].map(() => ok(razorpay.webhook(shop, stray))));
    const [issue] = await issuesOf(stray);
    expect(issue).toMatchObject({ kind: 'unknown_payment', amount: 300 });
    expect(issue).not.toHaveProperty('orderId');
    const mails = (await shop.inbox('admin@example.com')).filter(({ text }) => text.includes(issue.message));
    expect(mails).toMatchObject([{ subject: 'There is money to check' }]);

    const [waiting, settled] = [await placed(), await paid()];
    expectFailure(await act(issue, 'attach', { order: 'NONE' }), 400, 'INVALID');
    expectFailure(await act(issue, 'attach', { order: settled.order._id }), 409, 'NOT_AWAITED');
    expect((await ok(act(issue, 'attach', { order: waiting.order._id }))).issue.amount).toBe(100);
    expect(await waiting.read()).toMatchObject({
      paymentStatus: 'paid',
      payments: [{ amount: 200, reference: stray.id }],
    });

    expectFailure(await onList('POST', '/close', { ids: [issue._id], note: ' ' }), 400, 'INVALID');
    const manager = await addStaff(shop, 'manager');
    const closing = manager.post('/api/admin/payment-issues/close', { ids: [issue._id], note: 'A tip' });
    expect(await ok(closing)).toEqual({ count: 1 });
    expect(await issuesOf(stray, 'closed')).toMatchObject([
      { resolution: 'closed', note: 'A tip', byName: manager.name, actions: [] },
    ]);
    expectFailure(await act(issue, 'refund'), 409, 'ISSUE_CLOSED');

    await tell(razorpay.refundInDashboard(stray, 30_000));
    expect(await waiting.read()).toMatchObject({ refundedAmount: 200, creditNotes: [{ amount: 200 }] });
  });

  test('a payment in another currency is listed, and can only be closed', async () => {
    const { made } = await paid({}, { currency: 'USD', amount: 250 });
    const [issue] = await issuesOf(made);
    expect(issue).toMatchObject({ kind: 'other_currency', amount: 2.5, currency: 'USD', actions: ['close'] });
    expectFailure(await act(issue, 'refund'), 409, 'ISSUE_CLOSED');
  });

  test('an authorised payment is captured once, however it is reported', async () => {
    const { razorpay, pay, hook, confirm, becomes, news } = await placed();
    const made = pay({ status: 'authorized' });
    await Promise.all(
      [hook(made), confirm(razorpay.signed(made)), hook(made), confirm(razorpay.signed(made))].map(ok),
    );
    await becomes('paid');
    await ok(hook(made));
    await shop.process.runJobs('Looking for payments');
    expect(razorpay.captures.filter((id) => id === made.id)).toHaveLength(1);
    expect(await news()).toEqual(['is waiting for payment', 'is confirmed']);

    const byHook = await paid({}, { status: 'authorized' });
    await byHook.becomes('paid');
  });

  test('an authorisation that Razorpay will not capture is no payment, and is listed until it is captured', async () => {
    const { razorpay, pay, hook, confirm, read } = await placed();
    razorpay.trouble = (name, carryOut) =>
      name === 'capture' ? razorpay.refuse(400, 'Not allowed') : carryOut();
    const made = pay({ status: 'authorized' });
    expect((await ok(confirm(razorpay.signed(made)))).order).toMatchObject({
      paymentStatus: 'awaiting',
      paidAmount: 0,
    });
    expect(await issuesOf(made)).toMatchObject([{ kind: 'not_captured', amount: 200 }]);
    await ok(hook(Object.assign(made, { status: 'captured' })));
    expect([(await read()).paymentStatus, await issuesOf(made)]).toEqual(['paid', []]);
  });
}
