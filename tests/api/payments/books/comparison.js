import { expect, test } from 'vitest';
import { sheetsOf } from '../../../support/files/documents.js';
import { ok } from '../../../support/shop/client.js';
import { expectFailure } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';

export function comparison({ shop, gateway, placed, paid, onList, issuesOf }) {
  const compare = async () => (await ok(onList('POST', '/compare'))).total;
  const toDo = async () => ok((await shop.admin()).get('/api/admin/to-do'));

  test('where the books agree with Razorpay’s, a comparison lists nothing more', async () => {
    const { moneyToCheck } = await toDo();
    expect(await compare()).toBe(moneyToCheck);
  });

  test('a comparison reads every page, books what the shop had not heard of, and lists each difference once', async () => {
    const { razorpay } = gateway;
    const before = await compare();
    const [unheard, refunded, lost, disputed] = [await placed(), await paid(), await paid(), await paid()];
    unheard.pay();
    razorpay.refundInDashboard(refunded.made, 5000);
    await ok(disputed.refund(10, 'key'));
    razorpay.refunds.delete([...razorpay.refunds.keys()].at(-1));
    razorpay.payments.delete(lost.made.id);
    razorpay.dispute(disputed.made);
    const stray = razorpay.pay('order_elsewhere', { amount: 700 });
    const lapsed = razorpay.pay('order_elsewhere', { amount: 800, status: 'refunded', captured: false });
    razorpay.refundInDashboard(lapsed, 800);
    for (let count = 0; count < 205; count++) razorpay.pay(null, { amount: 100, status: 'failed' });

    expect([await compare(), await compare()]).toEqual([before + 4, before + 4]);
    expect((await unheard.read()).paymentStatus).toBe('paid');
    expect(await refunded.read()).toMatchObject({ refundedAmount: 50, creditNotes: [{ amount: 50 }] });
    const kinds = [];
    for (const payment of [stray, lost.made, disputed.made])
      kinds.push(...(await issuesOf(payment)).map(({ kind }) => kind));
    expect(kinds).toEqual(['unknown_payment', 'missing_payment', 'dispute', 'missing_refund']);
  });

  test('the workbook shows each settlement with its fee, tax and bank reference, and a line that differs is listed', async () => {
    const { razorpay } = gateway;
    const [first, second] = [await paid(), await paid()];
    await ok(first.refund(50, 'key'));
    const id = razorpay.settle([first.made, ...razorpay.refundsOf(first.made.id)], 'UTR0001');
    razorpay.settle(
      [
        { ...second.made, amount: 19_000 },
        { id: 'adj_1', amount: 900 },
      ],
      'UTR0002',
    );
    // These are from before the shop, and fill the first page.
    razorpay.settle(
      Array.from({ length: 1000 }, (_, at) => ({ id: `pay_old${at}`, amount: 100, created_at: 1 })),
      'UTR0003',
    );
    const { moneyToCheck } = await toDo();
    expect([await compare(), await compare()]).toEqual([moneyToCheck + 2, moneyToCheck + 2]);
    expect([await issuesOf(second.made), await issuesOf({ id: 'adj_1' })]).toMatchObject([
      [{ kind: 'settlement_differs', amount: 10, orderId: second.order._id }],
      [{ kind: 'settlement_debit', amount: 9 }],
    ]);

    const book = await sheetsOf((await (await shop.admin()).get('/api/accountant/workbook')).bytes);
    expect(book.Settlements).toHaveLength(4);
    expect(book.Settlements.find((row) => row.Settlement === id)).toMatchObject({
      ...{ 'Bank reference': 'UTR0001', Payments: 200, Refunds: -50, Other: 0 },
      ...{ Fee: 4.72, Tax: 0.72, 'To the bank': 145.28 },
    });
    expect(book['Settlement lines']).toHaveLength(1005);
  });

  test('the shop compares once a day, tells the owner when it cannot, and tries again in an hour', async () => {
    const { razorpay } = gateway;
    const stray = razorpay.pay(null, { amount: 600 });
    const later = async (seconds) => {
      await shop.wait(seconds);
      await shop.process.runJobs('Comparing');
    };
    await later(86_399);
    expect(await issuesOf(stray)).toEqual([]);
    razorpay.trouble = (name, carryOut) =>
      name === 'allPayments' ? razorpay.refuse(401, 'Bad keys') : carryOut();
    await later(1);
    expect(await until('the alert', async () => (await toDo()).alerts[0])).toMatchObject({
      code: 'COMPARISON_FAILED',
      message: expect.stringContaining('401 Bad keys'),
    });
    expectFailure(await onList('POST', '/compare'), 503, 'GATEWAY_UNREACHABLE');

    razorpay.trouble = null;
    await later(3600);
    await until('the alert to go', async () => (await toDo()).alerts.length === 0);
    expect(await issuesOf(stray)).toHaveLength(1);
  });
}
