import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { expectFailure } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';

export function refundEvents({ shop, placed, paid, act, issuesOf, tell }) {
  const REFUNDED = 'has a refund of ₹50';

  test.each(['pending processed', 'processed pending processed'])(
    'a refund made in the dashboard reaches the order once, with its credit note: %s',
    async (statuses) => {
      const { razorpay, made, read, news } = await paid();
      const refund = razorpay.refundInDashboard(made, 5000);
      for (const status of statuses.split(' ')) {
        await Promise.all([tell(refund, status), tell(refund, status)]);
        if (statuses.startsWith(status))
          expect((await news()).includes(REFUNDED)).toBe(status === 'processed');
      }
      await shop.process.runJobs('Sending refunds');
      expect(await read()).toMatchObject({
        refundedAmount: 50,
        owedAmount: 0,
        refunds: [{ status: 'paid' }],
        creditNotes: [{ amount: 50 }],
      });
      expect([(await news()).slice(2), razorpay.refundedOf(made.id)]).toEqual([[REFUNDED], 5000]);
    },
  );

  test('a refund that is reported before its payment books both, and the excess with them', async () => {
    const { razorpay, pay, hook, read } = await placed();
    const made = pay({ amount: 21_227 });
    await tell(razorpay.refundInDashboard(made, 21_227));
    await ok(hook(made));
    expect(await read()).toMatchObject({
      paymentStatus: 'refunded',
      refundedAmount: 200,
      creditNotes: [{ amount: 200 }],
    });
    expect(await issuesOf(made, 'closed')).toMatchObject([{ kind: 'excess', resolution: 'refunded' }]);
  });

  test('a refund is pending until it is processed, which the shop finds out by itself, and only then is the buyer told', async () => {
    const { razorpay, made, refund, read, news, asAdmin } = await paid();
    razorpay.refundStatus = 'pending';
    const { refund: begun } = await ok(refund(50, 'key'));
    await tell(razorpay.refundsOf(made.id)[0]);
    expect(await read()).toMatchObject({
      refundedAmount: 0,
      owedAmount: 50,
      refunds: [{ status: 'sending' }],
    });
    expect(await news()).not.toContain(REFUNDED);
    expectFailure(await asAdmin('POST', `/refunds/${begun._id}/paid`), 409, 'NOT_OWED');

    razorpay.refundsOf(made.id)[0].status = 'processed';
    await shop.wait(15);
    await shop.process.runJobs('Checking refunds');
    await until('the buyer to be told', async () => (await news()).includes(REFUNDED));
    expect([(await read()).refundedAmount, razorpay.refundsOf(made.id).length]).toEqual([50, 1]);
  });

  test.each(['pending', 'processed'])(
    'a refund that fails is owed again, the owner is told, and it can be sent anew: %s',
    async (status) => {
      const { razorpay, made, refund, read, news, adminNews } = await paid();
      razorpay.refundStatus = status;
      await ok(refund(50, 'key'));
      const failed = Object.assign(razorpay.refundsOf(made.id)[0], { status: 'failed' });
      for (const told of ['failed', status, 'failed']) await tell(failed, told);
      expect(await read()).toMatchObject({
        refundedAmount: 0,
        owedAmount: 50,
        refunds: [{ status: 'owed' }],
      });
      expect(await adminNews()).toEqual(['is new', 'has a refund that failed']);
      expect((await news()).slice(2)).toEqual(status === 'pending' ? [] : [REFUNDED, 'has a delayed refund']);

      const [issue] = await issuesOf(made);
      expect(issue).toMatchObject({ kind: 'refund_failed', amount: 50 });
      razorpay.refundStatus = 'processed';
      await ok(act(issue, 'refund'));
      await until('the refund', async () => (await read()).refundedAmount === 50);
      await tell(failed);
      expect(await read()).toMatchObject({
        refundedAmount: 50,
        owedAmount: 0,
        creditNotes: [{ amount: 50 }],
      });
      expect([razorpay.refundedOf(made.id), await issuesOf(made)]).toEqual([5000, []]);
    },
  );

  test.each(['pending failed', 'failed pending'])(
    'a dashboard refund that fails is owed, with one credit note: %s',
    async (statuses) => {
      const { razorpay, made, read, news } = await paid();
      const refund = razorpay.refundInDashboard(made, 5000, 'failed');
      for (const status of statuses.split(' ')) await tell(refund, status);
      expect(await read()).toMatchObject({
        refundedAmount: 0,
        owedAmount: 50,
        creditNotes: [{ amount: 50 }],
      });
      expect([await news(), await issuesOf(made)]).toMatchObject([
        { length: 2 },
        [{ kind: 'refund_failed' }],
      ]);
    },
  );

  test('the webhook of the shop’s own refund can come before the answer, also when an equal refund is waiting', async () => {
    const { razorpay, made, refund, read } = await paid();
    razorpay.trouble = (name, carryOut) => (name === 'refund' ? razorpay.refuse(503, 'Down') : carryOut());
    await ok(refund(50, 'first'));
    razorpay.trouble = async (name, carryOut) => {
      const answer = carryOut();
      if (name === 'refund') await tell(answer[1]);
      return answer;
    };
    await ok(refund(50, 'second'));
    await shop.wait(15);
    await until('both refunds', async () => (await read()).refundedAmount === 100);
    expect([razorpay.refundedOf(made.id), (await read()).creditNotes.length]).toEqual([10_000, 2]);
  });

  test('what Razorpay refused, and the owner then refunds in the dashboard, is not booked twice', async () => {
    const { razorpay, made, refund, read } = await paid();
    razorpay.trouble = (name, carryOut) =>
      name === 'refund' ? razorpay.refuse(400, 'No balance') : carryOut();
    await ok(refund(80, 'key'));
    await tell(razorpay.refundInDashboard(made, 5000));
    expect([await read(), await issuesOf(made)]).toMatchObject([
      { refundedAmount: 50, owedAmount: 30 },
      [{ amount: 30 }],
    ]);
    await tell(razorpay.refundInDashboard(made, 4000));
    expect(await read()).toMatchObject({
      refundedAmount: 90,
      owedAmount: 0,
      creditNotes: [{ amount: 80 }, { amount: 10 }],
    });
    expect(await issuesOf(made)).toEqual([]);
  });

  test('a dashboard refund like one that was marked as paid is left to the owner', async () => {
    const { razorpay, made, refund, read, asAdmin } = await paid();
    razorpay.trouble = (name, carryOut) =>
      name === 'refund' ? razorpay.refuse(400, 'No balance') : carryOut();
    await ok(asAdmin('POST', `/refunds/${(await ok(refund(50, 'key'))).refund._id}/paid`));
    await tell(razorpay.refundInDashboard(made, 5000));
    const [issue] = await issuesOf(made);
    expect([issue.kind, (await read()).refundedAmount]).toEqual(['unmatched_refund', 50]);
    await ok(act(issue, 'record'));
    expect((await read()).refundedAmount).toBe(100);
  });

  test('a dispute shows on its order and on the list with its day, and a lost one can be recorded as a refund', async () => {
    const { razorpay, made, order, asAdmin, read, news } = await paid();
    const dispute = razorpay.dispute(made);
    await Promise.all([tell(dispute), tell(dispute)]);
    const respondBy = new Date(dispute.respond_by * 1000).toISOString();
    const shown = [
      {
        kind: 'dispute',
        amount: 200,
        orderId: order._id,
        respondBy,
        message: expect.stringMatching(/dashboard by \d/),
      },
    ];
    expect([await issuesOf(made), (await ok(asAdmin('GET', ''))).order.paymentIssues]).toMatchObject([
      shown,
      shown,
    ]);

    for (const status of ['lost', 'under_review', 'open']) await tell(dispute, status);
    const [lost] = await issuesOf(made);
    expect(lost).toMatchObject({ disputeStatus: 'lost', actions: ['record', 'close'] });
    await ok(act(lost, 'record'));
    expect(await read()).toMatchObject({ paymentStatus: 'refunded', creditNotes: [{ amount: 200 }] });
    expect([razorpay.refundedOf(made.id), (await news()).length]).toEqual([0, 3]);
    dispute.status = 'lost';
  });

  test('a dispute that is won leaves the list, and stays on its order', async () => {
    const { razorpay, made, asAdmin } = await paid();
    const dispute = razorpay.dispute(made, { status: 'won' });
    for (const status of ['open', 'won', 'open']) await tell(dispute, status);
    expect(await issuesOf(made)).toEqual([]);
    expect((await ok(asAdmin('GET', ''))).order.paymentIssues).toMatchObject([{ disputeStatus: 'won' }]);
  });
}
