import type { CheckedInput } from '@porunai/domain/api/contract';
import type { PaymentIssue } from '@porunai/domain/api/money/payment-issues';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { Paise } from '@porunai/domain/money/paise';
import { balanceOf } from '@porunai/domain/orders/balance';
import { catchUp } from '@porunai/kit/changes/change-log';
import { environment } from '@porunai/kit/config/environment';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { staffNameOf } from '@porunai/kit/http/permissions';
import { route, type Caller, type RequestContext, type Route } from '@porunai/kit/http/routes';
import {
  attachIssue,
  closeIssues,
  compareWithGateway,
  countOpenIssues,
  findIssue,
  lastComparison,
  listIssues,
  recordIssueAsRefund,
  refundIssue,
  sendRefunds,
  type ReceivedPayment,
} from '@porunai/payments/service';
import { changeOrder } from '../lifecycle/change-order';
import { asStaff, type Actor } from '../lifecycle/history';
import { keyedRequest } from '../lifecycle/idempotency';
import { isPayable } from '../lifecycle/summary';
import { serveIssues } from '../queries/issue-views';
import { orders } from '../tables';
import { mailNewIssues } from './issue-mail';
import { revivalDayOf } from './late-payments';
import { ledger } from './ledger';
import { receive } from './payments';

async function answerWith(id: string): Promise<{ issue: PaymentIssue }> {
  return { issue: (await serveIssues([await findIssue(id)]))[0] as PaymentIssue };
}

/** An order takes no more than its balance, so that nothing is refunded by attaching it. */
async function payTowards(offered: ReceivedPayment, actor: Actor): Promise<Paise> {
  let amount = 0;
  await changeOrder(offered.reference, async (locked) => {
    const { order, state } = locked;
    if (!isPayable(order) && !(state.hasExpired && (await revivalDayOf(locked)))) {
      const why = order.status === 'cancelled' ? 'issue.orderCancelled' : 'issue.orderPaid';
      const message = formatMessage(why, { number: order.number });
      throw new ApiError(409, 'NOT_AWAITED', message, { fields: { order: message } });
    }
    amount = Math.min(offered.amount, balanceOf(state));
    await receive(locked, { ...offered, amount }, { actor });
  });
  return amount;
}

function requestOn(
  { id, amount, ...rest }: CheckedInput<'POST /api/admin/payment-issues/:id/refund'>,
  action: string,
  header: RequestContext['header'],
  caller: Caller,
): { id: string; seen?: Paise; key?: string; byName: string | null } {
  const keyed = keyedRequest(header, action, rest);
  return { id, seen: amount, key: keyed && `${keyed.hash} ${keyed.key}`, byName: staffNameOf(caller) };
}

export const issueRoutes: Route[] = [
  route('GET /api/admin/payment-issues', async ({ input: { status, page, limit } }) => {
    const { rows, total } = await listIssues(status === 'closed', page, limit);
    return { issues: await serveIssues(rows), total, comparison: await lastComparison() };
  }),

  route('POST /api/admin/payment-issues/:id/attach', async ({ input, caller, header }) => {
    const number = input.order.replace(/^#/, '').toUpperCase();
    const order = await orders().where({ number }).orWhere({ id: input.order }).first('id');
    if (!order) throw invalid({ order: 'issue.noOrder' });
    await catchUp();
    const request = { ...requestOn(input, 'attach', header, caller), reference: order.id };
    await attachIssue(request, ledger, (offered) => payTowards(offered, asStaff(caller)));
    return answerWith(input.id);
  }),

  route('POST /api/admin/payment-issues/:id/refund', async ({ input, caller, header }) => {
    const reference = await refundIssue(requestOn(input, 'refund', header, caller), ledger);
    if (reference) await sendRefunds({ reference }, ledger);
    return answerWith(input.id);
  }),

  route('POST /api/admin/payment-issues/:id/record', async ({ input, caller, header }) => {
    await recordIssueAsRefund(requestOn(input, 'record', header, caller), ledger);
    return answerWith(input.id);
  }),

  route('POST /api/admin/payment-issues/close', async ({ input, caller }) => ({
    count: await closeIssues(input.ids, input.note, staffNameOf(caller)),
  })),

  route('POST /api/admin/payment-issues/compare', async () => {
    if (!environment().razorpay) throw new ApiError(409, 'NOT_SET_UP', formatMessage('issue.noGateway'));
    await catchUp();
    await compareWithGateway(ledger);
    await mailNewIssues();
    const reason = (await lastComparison())?.failure;
    if (reason)
      throw new ApiError(503, 'GATEWAY_UNREACHABLE', formatMessage('issue.notCompared', { reason }));
    return { total: await countOpenIssues() };
  }),
];
