import type { HistoryEntry, TO_DOS } from '@porunai/domain/api/orders/orders';
import type { Paise } from '@porunai/domain/money/paise';
import type {
  Channel,
  OrderStatus,
  ParcelClosing,
  ParcelOutcome,
  PaymentStatus,
} from '@porunai/domain/orders/lifecycle';
import type { AnyMethod } from '@porunai/domain/money/payment';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';

/** SQLite gives it as 0 or 1. */
type Flag = boolean | number;

/** What the admin's work adds to an order. */
export interface Handling {
  /** When its slip and label were last printed. */
  printed_at: StoredTime | null;
  /** Something on the label has changed since. */
  label_is_stale: Flag;
  /** The admin has settled a cancelled order without refunding all of it. */
  keeps_rest: Flag;
  /** For the admin's eyes only. */
  note: string | null;
  /** What became of its last parcel, if that didn't arrive, and how the admin then ended the order. */
  parcel_outcome: ParcelOutcome | null;
  closed_as: ParcelClosing | null;
  /** How often it was sent again, and how often of those with fresh goods. */
  reshipments: number;
  replacements: number;
}

export interface OrderRow extends Handling {
  /** Counts up, and so orders two orders of the same millisecond. It never leaves the database. */
  serial: number;
  id: string;
  number: string;
  channel: Channel;
  status: OrderStatus;
  payment_status: PaymentStatus;
  payment_method: AnyMethod;
  /** Until when an unpaid order keeps its stock. */
  hold_until: StoredTime | null;
  /** Kept in step with its payments, so that the panel can list what waits for the admin. */
  to_do: (typeof TO_DOS)[number] | null;

  /**
   * No foreign key: an order is a tax record, and outlives its buyer's account.
   * Null where the admin entered it. It is then the order of whoever has proved the buyer's phone.
   */
  account_id: string | null;
  buyer_name: string;
  /** Empty where it isn't known: at the counter, or for a gift whose buyer has only an e-mail address. */
  buyer_phone: string;
  buyer_email: string | null;
  buyer_language: string;

  recipient_name: string;
  recipient_phone: string;
  recipient_email: string | null;
  street: string;
  district: string;
  state: string;
  postal_code: string;
  /** Taken from the shop. The recipient is then the buyer, with no street or PIN, in the shop's district. */
  is_collected: Flag;
  /** India's day, as 2026-12-31. Null for an order from before there was a calendar. */
  dispatch_date: string | null;
  /** That day was asked for, and isn't merely the first that was free. */
  is_date_chosen: Flag;
  /** Null unless it is a gift. */
  gift_note: string | null;
  /** All three are null unless the buyer is a business. */
  buyer_gstin: string | null;
  billing_name: string | null;
  billing_address: string | null;

  subtotal: Paise;
  delivery_fee: Paise;
  total: Paise;

  /** `behind`: it may lack an invoice or a credit note, and is tried again. `outside`: it left before the shop made invoices. */
  invoicing: 'behind' | 'outside' | null;

  search_text: string;
  idempotency_key: string | null;
  request_hash: string;
  created_at: StoredTime;
}

/** A line as it was sold. Nothing here follows the catalogue. */
export interface LineRow {
  id: number;
  order_id: string;
  sku: string;
  product_id: string;
  name: string;
  name_ta: string;
  pack: string;
  image: string;
  quantity: number;
  list_price: Paise;
  price: Paise;
  hsn: string | null;
  gst_basis_points: number | null;
  /** Of one pack. Null for a line from before packs had one. */
  shipping_grams: number | null;
  /** It took no stock, and gives none back, whatever the pack has become since. */
  is_made_to_order: Flag;
}

export type SoldLine = Omit<LineRow, 'id'>;

export interface ShipmentRow {
  id: number;
  order_id: string;
  courier: string | null;
  /** The courier's tracking page, with `{number}` where it takes one. */
  courier_link: string | null;
  tracking_number: string | null;
  /** Null while a parcel is only booked. */
  shipped_at: StoredTime | null;
  delivered_at: StoredTime | null;
}

export interface HistoryRow {
  id: number;
  order_id: string;
  actor_role: HistoryEntry['by'];
  actor_id: string | null;
  event: HistoryEntry['event'];
  /** The order's two statuses after the event. */
  status: OrderStatus;
  payment_status: PaymentStatus;
  note: string | null;
  created_at: StoredTime;
}

export type NewHistoryRow = Omit<HistoryRow, 'id'>;

export const orders = tableOf<OrderRow>('orders');
export const lines = tableOf<LineRow>('order_lines');
export const shipments = tableOf<ShipmentRow>('order_shipments');
export const history = tableOf<HistoryRow>('order_history');
