import type { Paise } from '@porunai/domain/money/paise';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import { ApiError } from '@porunai/kit/http/errors';
import {
  recordPaidByHand,
  recordRefundOutcome,
  refundWithKey,
  requeueRefund,
  sendRefunds,
  type RefundOutcome,
} from '@porunai/payments/service';
import { SYSTEM, type Actor } from '../lifecycle/history';
import { changeOrder, applyEvent, type LockedOrder } from '../lifecycle/apply-event';
import { notify } from '../notifications/notify';
import { chooseLines, hasLines, recordLines, type RequestedLines } from './refund-lines';

/** The orders whose refunds a request is about to send. The job leaves them, so that the request can answer with the outcome. */
const inRequest: string[] = [];

async function applyOutcome(outcome: RefundOutcome): Promise<void> {
  const { amount } = outcome;
  await changeOrder(outcome.reference, async (locked) => {
    if (!(await recordRefundOutcome(outcome))) return;
    if (outcome.providerRefundId)
      await applyEvent(locked, { type: 'refundIsPaid', amount }, { actor: SYSTEM });
    else await notify(locked.order, 'refundRefused', { actor: SYSTEM, amount });
  });
}

export function processRefunds(): Promise<void> {
  return sendRefunds({ isSkipped: (id) => inRequest.includes(id) }, applyOutcome);
}

async function changeAndRefund(id: string, work: (locked: LockedOrder) => Promise<unknown>): Promise<void> {
  inRequest.push(id);
  try {
    await changeOrder(id, work);
    await sendRefunds({ reference: id }, applyOutcome);
  } finally {
    inRequest.splice(inRequest.indexOf(id), 1);
  }
}

export function cancelByShopper(id: string, actor: Actor, onlyIfUnpaid = false): Promise<void> {
  return changeAndRefund(id, (locked) => {
    if (onlyIfUnpaid && (locked.state.paid > 0 || locked.payments.isClaimed))
      throw new ApiError(409, 'ORDER_MOVED', formatMessage('order.paidMeanwhile'));
    return applyEvent(locked, { type: 'shopperCancels' }, { actor });
  });
}

interface Request {
  id: string;
  amount?: Paise;
  lines: RequestedLines;
  reason: string;
  key: string;
}

async function refund(
  locked: LockedOrder,
  { id, lines, reason, key, ...sent }: Request,
  actor: Actor,
): Promise<void> {
  const earlier = await refundWithKey(id, key);
  if (earlier) {
    if (earlier.amount === (sent.amount ?? earlier.amount) && (await hasLines(earlier.id, lines))) return;
    throw new ApiError(409, 'KEY_REUSED', formatMessage('refund.keyReused'));
  }
  const chosen = await chooseLines(id, lines);
  const amount = sent.amount ?? sumOf(chosen, ({ worth }) => worth);
  await applyEvent(locked, { type: 'adminRefunds', amount }, { actor, refund: { reason, key } });
  const made = await refundWithKey(id, key);
  if (made) await recordLines(made.id, chosen, amount);
}

/** Gives the refund's id: for a key that was used before, that of the first. */
export async function refundByAdmin(request: Request, actor: Actor): Promise<string | undefined> {
  const { id, key } = request;
  await changeAndRefund(id, (locked) => refund(locked, request, actor));
  return (await refundWithKey(id, key))?.id;
}

export async function markRefundPaid(
  { id, refundId, reference }: { id: string; refundId: string; reference?: string },
  actor: Actor,
): Promise<void> {
  await changeOrder(id, async (locked) => {
    const amount = await recordPaidByHand(id, refundId, reference);
    if (amount) await applyEvent(locked, { type: 'refundIsPaid', amount }, { actor });
  });
}

export function retryRefund(id: string, refundId: string): Promise<void> {
  return changeAndRefund(id, () => requeueRefund(id, refundId));
}
