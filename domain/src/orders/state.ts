import type { Paise } from '../money/paise';
import type { OrderStatus, ParcelDecision, ParcelOutcome, ParcelStatus } from './statuses';

// An order as its rules see it. units.ts and balance.ts derive all else from this.

/** What a line is sold at. */
export interface SoldLine {
  sku: string;
  /** Every unit that was ever ordered on it. */
  quantity: number;
  price: Paise;
  /** The admin named the price, so more of the pack costs the same. */
  hasOwnPrice: boolean;
  /** Its share of the order's discount. */
  discount: Paise;
  shippingGrams: number;
  /** Of a box: the `contentsKey` of what it holds. Boxes that hold other things never share a line. */
  contentsKey?: string;
  /** Whose it is, in an order for many recipients. They are numbered from 1. */
  recipient?: number;
}

export interface Line extends SoldLine {
  id: string;
  /** Units that a change took off the order, and so out of its total. */
  removed: number;
  /** Units that were refunded before they left. They stay in the total, and are credited. */
  withdrawn: number;
  /** What has been credited for its units by name. */
  credited: Paise;
  /** Units that went back on the shelf for good, and fresh ones taken in place of spoilt or lost ones. */
  restocked: number;
  replaced: number;
}

export interface ParcelLine {
  lineId: string;
  quantity: number;
  /** How many of them have been credited since, and how many are back on the shelf. */
  refunded: number;
  restocked: number;
}

/** One with no lines is only booked: it holds a tracking number for what leaves next. */
export interface Parcel {
  id: string;
  status: ParcelStatus;
  /** It was shipped once. Its goods never go back on the shelf by themselves. */
  hasLeft: boolean;
  lines: ParcelLine[];
  /** What its courier has yet to bring in. It falls as cash comes for this parcel. */
  cashToCollect: Paise;
  outcome: ParcelOutcome | null;
  decision: ParcelDecision | null;
  recipient?: number;
}

/** One of the people to whom an order is sent, and their parts of its `deliveryFee` and of what is `credited`. */
export interface Recipient {
  fee: Paise;
  credited: Paise;
}

export interface PaymentTotals {
  /** All that came in, an overpayment included. */
  paid: Paise;
  /** Refunds that are decided but not yet paid out. */
  refunding: Paise;
  refunded: Paise;
}

/** How the buyer is to pay. */
export interface PaymentTerms {
  /** The next step is the shopper's, and is to pay. Not so once a bank reference is given, unless one was refused before. */
  waitsForShopper: boolean;
  isCashOnDelivery: boolean;
  isOnCredit: boolean;
  /** What the buyer is asked for first. 0 asks for the whole balance. */
  advance: Paise;
}

export interface OrderState extends PaymentTotals, PaymentTerms {
  number: string;
  status: OrderStatus;
  lines: Line[];
  parcels: Parcel[];
  /** Empty unless the order was placed for a list of people. */
  recipients: Recipient[];
  /** All that is charged beside the packs. It is taxed, collected and credited as one sum. */
  deliveryFee: Paise;
  /** The part of that which is for cash on delivery. It stays as it was agreed, however the order is paid in the end. */
  codFee: Paise;
  /** Set where the discount is a percentage, which packs that are added get too. */
  discountPercent: number | null;
  /** How much of the total the buyer no longer has to pay. */
  credited: Paise;
  /** Its invoice has fallen due. From then on, whatever alters the sale needs a tax document. */
  isInvoiced: boolean;
  /** Cancelled because its hold ran out. Only such an order revives on a late payment. */
  hasExpired: boolean;
  /** Cancelled, and settled by the admin without all of it being refunded. */
  keepsRest: boolean;
  /** Cancelled for good. */
  isClosed: boolean;
}

/** Lines and parcels are numbered from 1 within their order, and never deleted. */
export function lineIdOf(orderNumber: string, position: number): string {
  return `${orderNumber}-${position}`;
}

export function parcelIdOf(orderNumber: string, position: number): string {
  return `${orderNumber}-P${position}`;
}

export function parcelPositionOf(parcelId: string): number {
  return Number(parcelId.split('-P').at(-1));
}

export function newLine(id: string, sold: SoldLine): Line {
  const { sku, quantity, price, hasOwnPrice, discount, shippingGrams, recipient, contentsKey } = sold;
  const untouched = { removed: 0, withdrawn: 0, credited: 0, restocked: 0, replaced: 0 };
  return {
    id,
    sku,
    quantity,
    price,
    hasOwnPrice,
    discount,
    shippingGrams,
    recipient,
    ...(contentsKey && { contentsKey }),
    ...untouched,
  };
}

export function newBookedParcel(id: string, recipient: number): Parcel {
  const empty = { hasLeft: false, lines: [], cashToCollect: 0, outcome: null, decision: null };
  return { id, status: 'packed', recipient, ...empty };
}

export function newOrderState(
  order: PaymentTerms & Pick<OrderState, 'number' | 'deliveryFee' | 'codFee' | 'discountPercent'>,
  lines: SoldLine[],
  recipientFees: Paise[] = [],
): OrderState {
  return {
    ...order,
    status: 'pending',
    lines: lines.map((line, at) => newLine(lineIdOf(order.number, at + 1), line)),
    parcels: recipientFees.map((_, at) => newBookedParcel(parcelIdOf(order.number, at + 1), at + 1)),
    recipients: recipientFees.map((fee) => ({ fee, credited: 0 })),
    ...{ paid: 0, refunding: 0, refunded: 0, credited: 0 },
    ...{ isInvoiced: false, hasExpired: false, keepsRest: false, isClosed: false },
  };
}
