/** Where the goods are. */
export const ORDER_STATUSES = ['pending', 'processing', 'shipped', 'delivered', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** Where the money is. */
export const PAYMENT_STATUSES = [
  'awaiting',
  'part_paid',
  'paid',
  'expired',
  'refund_due',
  'part_refunded',
  'refunded',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const ADMIN_CHANNELS = ['phone', 'whatsapp', 'counter'] as const;
export const CHANNELS = ['web', ...ADMIN_CHANNELS] as const;
export type Channel = (typeof CHANNELS)[number];

/** A parcel is `packed` before it leaves, and again if its order is moved back. */
export const PARCEL_STATUSES = ['packed', 'shipped', 'delivered'] as const;
export type ParcelStatus = (typeof PARCEL_STATUSES)[number];

/** Why a parcel didn't arrive. One that was `refused` at the door has come back too. */
export const PARCEL_OUTCOMES = ['returned', 'refused', 'lost'] as const;
export type ParcelOutcome = (typeof PARCEL_OUTCOMES)[number];

/** After these the buyer doesn't get the parcel's packs. The other two send them again. */
export const PARCEL_CLOSINGS = ['restock', 'writeOff'] as const;
export type ParcelClosing = (typeof PARCEL_CLOSINGS)[number];
export const PARCEL_DECISIONS = ['reship', 'replace', ...PARCEL_CLOSINGS] as const;
export type ParcelDecision = (typeof PARCEL_DECISIONS)[number];

export function isClosing(decision: ParcelDecision | null | undefined): decision is ParcelClosing {
  return decision === 'restock' || decision === 'writeOff';
}

/** Goods that are lost can neither go again nor back on the shelf. */
export function decisionsAfter(outcome: ParcelOutcome): readonly ParcelDecision[] {
  return outcome === 'lost' ? ['replace', 'writeOff'] : PARCEL_DECISIONS;
}

export function hasLeftTheShop(status: OrderStatus): boolean {
  return status === 'shipped' || status === 'delivered';
}

function isBackwards(from: OrderStatus, to: OrderStatus): boolean {
  return ORDER_STATUSES.indexOf(to) < ORDER_STATUSES.indexOf(from);
}

/** What a list shows of an order's goods and money. */
export interface StatusSummary {
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  paymentMethod: string;
  /** It is sold on credit, and to be paid by this day. */
  dueDate?: string;
  isBookedAhead?: boolean;
}

export function isUnpaid({ paymentStatus }: Pick<StatusSummary, 'paymentStatus'>): boolean {
  return paymentStatus === 'awaiting' || paymentStatus === 'part_paid';
}

export function isPaidAtTheDoor(order: StatusSummary): boolean {
  return order.paymentMethod === 'cod' && isUnpaid(order);
}

/** The shop has agreed to send it before its money comes. */
export function isPaidLater(order: StatusSummary): boolean {
  return isPaidAtTheDoor(order) || (isUnpaid(order) && Boolean(order.dueDate));
}

export type Confirmation = 'cancelling' | 'backwards' | 'unpaid' | 'early';

/** Why the panel should ask before making a change, if it should. */
export function confirmationFor(order: StatusSummary, to: OrderStatus): Confirmation | null {
  if (to === order.status) return null;
  if (to === 'cancelled') return 'cancelling';
  if (isBackwards(order.status, to)) return 'backwards';
  if (!hasLeftTheShop(to)) return null;
  if (order.paymentStatus !== 'paid' && !isPaidLater(order)) return 'unpaid';
  return order.isBookedAhead && !hasLeftTheShop(order.status) ? 'early' : null;
}
