import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { keepableOf } from '@porunai/domain/orders/balance';
import { orderedQuantity, refundedQuantity } from '@porunai/domain/orders/units';
import { ApiError } from '@porunai/kit/http/errors';
import { recordPaidByHand, requeueRefund, sendRefunds } from '@porunai/payments/service';
import { noteRefund } from '../counter/takings';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import type { Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import type { LoadedOrder } from '../lifecycle/load';
import { unitsNamed } from '../lifecycle/refusals';
import type { OrderRow } from '../tables';
import { ledger } from './ledger';

/** The orders whose refunds a request is about to send. The job leaves them, so that the request can answer with the outcome. */
const inRequest: string[] = [];

export function processRefunds(): Promise<void> {
  return sendRefunds({ isSkipped: (id) => inRequest.includes(id) }, ledger);
}

export async function changeAndRefund(
  id: string,
  work: (locked: LoadedOrder) => Promise<unknown>,
  request?: KeyedRequest,
): Promise<void> {
  inRequest.push(id);
  try {
    await changeOrder(id, work, request);
    await sendRefunds({ reference: id }, ledger);
  } finally {
    inRequest.splice(inRequest.indexOf(id), 1);
  }
}

export function cancelByShopper(id: string, actor: Actor, onlyIfUnpaid = false): Promise<void> {
  return changeAndRefund(id, (locked) => {
    if (onlyIfUnpaid && (locked.state.paid > 0 || locked.payments.claim))
      throw new ApiError(409, 'ORDER_MOVED', formatMessage('order.paidMeanwhile'));
    return applyEvent(locked, { type: 'shopperCancels' }, { actor });
  });
}

export function refundByAdmin(
  { id, amount, lines, reason }: CheckedInput<'POST /api/orders/:id/refunds'>,
  actor: Actor,
  request: KeyedRequest,
): Promise<void> {
  return changeAndRefund(
    id,
    (locked) => {
      const units = unitsNamed(
        locked,
        lines,
        (line) => orderedQuantity(line) - refundedQuantity(locked.state, line),
      );
      return applyEvent(
        locked,
        { type: 'adminRefunds', amount, units },
        { actor, reason, refund: { key: request.key } },
      );
    },
    request,
  );
}

export function keepRest(id: string, seen: Paise | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const amount = keepableOf(locked.state);
    if (seen !== undefined && seen !== amount)
      throw new ApiError(
        409,
        'ORDER_MOVED',
        formatMessage('refund.restMoved', { amount: formatPaise(amount) }),
      );
    if (!locked.state.keepsRest) await applyEvent(locked, { type: 'adminKeepsRest' }, { actor });
  });
}

export async function markRefundPaid(
  { id, refundId, reference, cashFrom }: CheckedInput<'POST /api/orders/:id/refunds/:refundId/paid'>,
  actor: Actor,
): Promise<void> {
  await changeOrder(id, async (locked) => {
    const paid = await recordPaidByHand(id, refundId, {
      bankReference: reference,
      isCash: Boolean(cashFrom),
    });
    if (!paid) return;
    await noteRefund(locked.order, { ...paid, bankReference: reference, cashFrom }, actor);
    await applyEvent(locked, { type: 'refundIsPaid', amount: paid.amount }, { actor, isByHand: true });
  });
}

export function retryRefund(id: string, refundId: string): Promise<void> {
  return changeAndRefund(id, () => requeueRefund(id, refundId));
}
