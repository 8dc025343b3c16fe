import type { Order } from '@porunai/domain/api/orders/order';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { formatRupees } from '@porunai/domain/money/paise';
import { isPaidAtTheDoor, isPaidLater, isUnpaid } from '@porunai/domain/orders/statuses';
import { orderProgressText as text } from '../../text/order-progress-text';
import { hasPacksToSend, isSentInParts, standingParcels } from './parcels';

// An order's status is the shop's own word: a paid order is still `pending`. Its buyer reads these instead.

export type Stage =
  | 'unpaid'
  | 'checking'
  | 'preparing'
  | 'partlySent'
  | 'shipped'
  | 'ready'
  | 'delivered'
  | 'collected'
  | 'failed'
  | 'expired'
  | 'cancelled';

export function stageOf(order: Order): Stage {
  const { status, isCollected } = order;
  if (status === 'cancelled') return order.paymentStatus === 'expired' ? 'expired' : 'cancelled';
  // The status stays "shipped" until the admin decides, which would tell the buyer that it is on its way.
  if (order.parcel && !isSentInParts(order)) return 'failed';
  if (hasPacksToSend(order) && standingParcels(order).length > 0) return 'partlySent';
  if (status === 'shipped') return isCollected ? 'ready' : 'shipped';
  if (status === 'delivered') return isCollected ? 'collected' : 'delivered';
  if (status === 'processing' || order.paymentStatus !== 'awaiting' || isPaidLater(order)) return 'preparing';
  return order.unconfirmedPayment ? 'checking' : 'unpaid';
}

function paidSoFar({ paymentStatus }: Order): string {
  if (paymentStatus === 'paid') return text('money.paid');
  return paymentStatus === 'part_paid' ? text('money.partPaid') : '';
}

/** The money that has yet to move, or that went back. */
function moneyLeft(order: Order, stage: Stage): string {
  const { balanceDue, dueDate, owedAmount, refundedAmount } = order;
  if (order.unconfirmedPayment && order.paymentStatus !== 'paid') return text('money.checking');
  if (owedAmount > 0) return text('money.toRefund', { amount: formatRupees(owedAmount) });
  if (order.status === 'cancelled')
    return refundedAmount > 0 ? text('money.refunded', { amount: formatRupees(refundedAmount) }) : '';
  if (!isUnpaid(order) || balanceDue === 0 || stage === 'failed') return '';
  const amount = formatRupees(balanceDue);
  if (isPaidAtTheDoor(order) && order.status !== 'delivered')
    return text(order.isCollected ? 'money.onCollection' : 'money.onDelivery', { amount });
  return dueDate ? text('money.dueBy', { amount, day: formatDay(dueDate) }) : text('money.due', { amount });
}

function stageText(order: Order, stage: Stage): string {
  if (stage === 'shipped' && order.parcel) return text('stage.partlyFailed');
  if (stage === 'partlySent' && order.isCollected) return text('stage.partlyReady');
  return text(`stage.${stage}`, { amount: formatRupees(order.amountToPay) });
}

/** Such as "Paid. We are getting it ready." */
export function progressText(order: Order): string {
  const stage = stageOf(order);
  const now = stageText(order, stage);
  if (stage === 'unpaid' || stage === 'checking') return now;
  const paid = stage === 'preparing' || stage === 'ready' ? paidSoFar(order) : '';
  return [paid, now, moneyLeft(order, stage)].filter(Boolean).join(' ');
}
