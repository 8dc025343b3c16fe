import type { Paise } from '../money/paise';
import { proportionOf, shareOut, sumOf } from '../money/tax';
import type { Line, OrderState, PaymentTotals } from './state';
import type { PaymentStatus } from './statuses';
import { hasEverShipped, hasGoodsOut, openParcels, orderedQuantity, refundedQuantity } from './units';

// What an order is worth, what is still to be paid or refunded, and what waits for the admin.

export function netTotalOf(line: Line): Paise {
  return line.price * orderedQuantity(line) - line.discount;
}

export function totalOf(order: OrderState): Paise {
  return sumOf(order.lines, netTotalOf) + order.deliveryFee;
}

/** What was paid for the next few packs of a line. Whichever way they are refunded, they add up to its net total. */
export function worthOfPacks(
  {
    net,
    quantity,
    refunded,
    uncredited,
  }: { net: Paise; quantity: number; refunded: number; uncredited: Paise },
  count: number,
): Paise {
  if (quantity === 0) return 0;
  const worth = proportionOf(net, refunded + count, quantity) - proportionOf(net, refunded, quantity);
  return Math.max(0, Math.min(worth, uncredited));
}

export function worthOf(order: OrderState, line: Line, count: number): Paise {
  const [net, refunded] = [netTotalOf(line), refundedQuantity(order, line)];
  return worthOfPacks(
    { net, quantity: orderedQuantity(line), refunded, uncredited: net - line.credited },
    count,
  );
}

/** What the buyer has to pay in all. */
export function chargedOf(order: OrderState): Paise {
  return totalOf(order) - order.credited;
}

/** What the shop has been paid and is not giving back. */
export function netPaidOf({ paid, refunding, refunded }: PaymentTotals): Paise {
  return paid - refunding - refunded;
}

/** Below nothing, the buyer has paid too much. */
export function balanceOf(order: OrderState): Paise {
  return chargedOf(order) - netPaidOf(order);
}

export function overpaidOf(order: OrderState): Paise {
  return Math.max(0, -balanceOf(order));
}

export function balanceDueOf(order: OrderState): Paise {
  return order.status === 'cancelled' ? 0 : Math.max(0, balanceOf(order));
}

/** What the buyer is asked to pay next: the rest of the advance, or else the balance. */
export function amountAskedOf(order: OrderState): Paise {
  const isAdvanceTime = !order.isCashOnDelivery && !order.isInvoiced;
  const ofAdvance = isAdvanceTime ? order.advance - netPaidOf(order) : 0;
  return Math.min(ofAdvance > 0 ? ofAdvance : Infinity, balanceDueOf(order));
}

/** What the shop may keep of a cancelled order. An overpayment is never its own. */
export function keepableOf(order: OrderState): Paise {
  return netPaidOf(order) - overpaidOf(order);
}

export function refundDueOf(order: OrderState): Paise {
  const owesAll = order.status === 'cancelled' && !order.keepsRest;
  return order.refunding + (owesAll ? netPaidOf(order) : overpaidOf(order));
}

export function isWhollyRefunded(order: OrderState): boolean {
  return order.paid > 0 && netPaidOf(order) === 0 && (order.status === 'cancelled' || chargedOf(order) === 0);
}

export function paymentStatusOf(order: OrderState): PaymentStatus {
  if (order.status !== 'cancelled') {
    if (balanceOf(order) > 0) return netPaidOf(order) > 0 ? 'part_paid' : 'awaiting';
    if (chargedOf(order) > 0 || order.paid === 0) return 'paid';
  }
  if (order.paid === 0) return order.hasExpired ? 'expired' : 'awaiting';
  if (refundDueOf(order) > 0) return 'refund_due';
  if (netPaidOf(order) === 0) return 'refunded';
  return netPaidOf(order) >= totalOf(order) ? 'paid' : 'part_refunded';
}

/** An order is invoiced whole: when it is fully paid, or when its first parcel leaves. */
export function isInvoiceDue(order: OrderState): boolean {
  return (
    order.status !== 'cancelled' &&
    !isWhollyRefunded(order) &&
    (balanceOf(order) <= 0 || hasEverShipped(order))
  );
}

/** Money has come for it, or the shop has agreed to wait for that. */
export function isConfirmed(order: OrderState): boolean {
  return order.isInvoiced || order.isCashOnDelivery || order.isOnCredit || netPaidOf(order) > 0;
}

/** Net of credits. A cancelled order counts with what the shop kept, and with what stands invoiced and unpaid. */
export function salesOf(order: OrderState): Paise {
  if (order.status !== 'cancelled') return isConfirmed(order) ? chargedOf(order) : 0;
  return (order.keepsRest ? keepableOf(order) : 0) + (order.isInvoiced ? Math.max(0, balanceOf(order)) : 0);
}

/** Each line's part of the sales. A credit that names no packs is shared over them and the delivery fee. */
export function salesByLine(order: OrderState): Paise[] {
  const open = order.lines.map((line) => Math.max(0, netTotalOf(line) - line.credited));
  const sales = order.status === 'cancelled' ? 0 : salesOf(order);
  return shareOut(sales, [...open, order.deliveryFee]).slice(0, -1);
}

/** Whether its time to pay is running. An admin who starts packing an unpaid order has chosen to keep it. */
export function isHeld(order: OrderState): boolean {
  return order.waitsForShopper && order.status === 'pending' && order.paid === 0 && !isConfirmed(order);
}

/** A parcel didn't arrive, or its order was cancelled while the goods are out and their invoice is unpaid. */
export function hasParcelToSettle(order: OrderState): boolean {
  const isOutUnpaid = order.status === 'cancelled' && hasGoodsOut(order) && balanceOf(order) > 0;
  return isOutUnpaid || openParcels(order).some(({ outcome }) => outcome);
}
