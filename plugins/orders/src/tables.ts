import type { HistoryEntry } from '@porunai/domain/api/orders/order-parts/history';
import type { Zone } from '@porunai/domain/delivery/zones';
import type { ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import type { Paise } from '@porunai/domain/money/paise';
import type { AnyMethod } from '@porunai/domain/money/payment';
import type { Line } from '@porunai/domain/orders/state';
import type {
  Channel,
  OrderStatus,
  ParcelDecision,
  ParcelOutcome,
  ParcelStatus,
  PaymentStatus,
} from '@porunai/domain/orders/statuses';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';

/** SQLite gives it as 0 or 1. */
type Flag = boolean | number;

/** What an order's state decides. domain/src/orders/state.ts says what each part means. */
export interface StateColumns {
  status: OrderStatus;
  payment_status: PaymentStatus;
  /** What the packs cost after the discount. */
  goods_total: Paise;
  discount_total: Paise;
  discount_percent: number | null;
  delivery_fee: Paise;
  /** It is a part of `delivery_fee`. */
  cod_fee: Paise;
  total: Paise;
  credited: Paise;
  is_invoiced: Flag;
  keeps_rest: Flag;
  is_closed: Flag;

  /** These are for lists and reports. No rule reads them back. */
  sales: Paise;
  balance_due: Paise;
  to_pack: Flag;
  to_refund: Flag;
  to_settle: Flag;
}

export interface OrderRow extends StateColumns {
  /** Counts up, and so orders two orders of the same millisecond. It never leaves the database. */
  serial: number;
  id: string;
  number: string;
  channel: Channel;
  payment_method: AnyMethod;
  /** Until when an unpaid order keeps its stock. */
  hold_until: StoredTime | null;
  /** What `hold_until` was when a bank reference stopped the clock. */
  stopped_hold_until: StoredTime | null;
  /** The admin has refused one of its bank references, so no other stops the clock. */
  has_refused_reference: Flag;
  /** Its buyer has given a bank reference that the admin has yet to check. */
  to_confirm: Flag;
  /** What its buyer is asked for first, or 0. */
  advance: Paise;
  /** For a sale on credit: India's day by which it is to be paid. */
  due_date: string | null;

  /**
   * No foreign key: an order is a tax record, and outlives its buyer's account.
   * Null for a guest's, which only its link opens, and for the admin's, which is also for whoever proves the buyer's phone.
   */
  account_id: string | null;
  /** A keyed hash of the phone or e-mail address that its account had proved, or of a guest's phone. Null where that isn't known. */
  buyer_key: string | null;
  buyer_name: string;
  /** Empty where it isn't known: at the counter, or for a gift whose buyer has only an e-mail address. */
  buyer_phone: string;
  buyer_email: string | null;
  buyer_language: string;
  /** Goes up when its private link must stop working. */
  link_version: number;
  /** When it was delivered or cancelled. Null while it is open. */
  finished_at: StoredTime | null;
  /** Its private link works at least until then, however old the order is. */
  link_kept_until: StoredTime | null;

  recipient_name: string;
  recipient_phone: string;
  recipient_email: string | null;
  street: string;
  district: string;
  state: string;
  postal_code: string;
  /** Taken from the shop. The recipient is then the buyer, with no street or PIN, in the shop's district. */
  is_collected: Flag;
  /** Above 0, the addresses are its recipients' own. It then counts as a gift, and has only its buyer's name here. */
  recipient_count: number;
  /** Of those recipients. The order's own arrival is the one there. */
  farthest_zone: Zone | null;
  /** India's day, as 2026-12-31. Null for an order from before there was a calendar. */
  dispatch_date: string | null;
  /** That day was asked for, and isn't merely the first that was free. */
  is_date_chosen: Flag;
  /** The owner sends it although its food may not arrive fresh. */
  is_freshness_waived: Flag;
  /** The last day on which the owner lets it leave with batches that have grown too old. */
  waived_until: string | null;
  /** The day by which its buyer asked for it. */
  arrive_by: string | null;
  /** Null unless it is a gift. */
  gift_note: string | null;
  /** All three are null unless the buyer is a business. */
  buyer_gstin: string | null;
  billing_name: string | null;
  billing_address: string | null;

  /** While it isn't cancelled, the order is one use of this coupon. */
  coupon_id: string | null;
  coupon_code: string | null;
  /** A keyed hash of the phone or e-mail address that the use counts against. */
  coupon_customer: string | null;
  has_free_delivery: Flag;

  /** When its slip and label were last printed, and whether something on them has changed since. */
  printed_at: StoredTime | null;
  label_is_stale: Flag;
  /** Both are for the admin's eyes only. */
  note: string | null;
  discount_reason: string | null;

  /** `behind`: it may lack an invoice or a credit note, and is tried again. `outside`: it left before the shop made invoices. */
  invoicing: 'behind' | 'outside' | null;

  /** It is new or changed, and the list of customers has yet to hear. */
  is_changed: Flag;
  /** Only checkout and `changeOrder` write it, so change a name, a phone or a tracking number nowhere else. */
  search_text: string;
  idempotency_key: string | null;
  request_hash: string;
  created_at: StoredTime;
}

/** A pack as it was sold. Nothing here follows the catalogue. */
export interface FrozenPack {
  sku: string;
  product_id: string;
  name: string;
  name_ta: string;
  pack: string;
  image: string;
  list_price: Paise;
  hsn: string | null;
  gst_basis_points: number | null;
  /** Of one pack. Null for a line from before packs had one. */
  shipping_grams: number | null;
  /** It took no stock, and gives none back, whatever the pack has become since. */
  is_made_to_order: Flag;
  /** Where it could be delivered, with commas between, unless that was everywhere. */
  zones: string | null;
  /** Null for what keeps, and for a line from before food had to arrive fresh. */
  shelf_life_days: number | null;
  /** Of a box: its packs as JSON, each frozen like this and with its `quantity`. Stock was taken of those. */
  contents: string | null;
  /** The shopper chose them. */
  is_filled: Flag;
}

export interface LineRow
  extends FrozenPack,
    Omit<Line, 'id' | 'hasOwnPrice' | 'shippingGrams' | 'contentsKey' | 'recipient'> {
  order_id: string;
  position: number;
  recipient: number | null;
  has_own_price: Flag;
  /** These three follow from the order's state, and are for reports. */
  net_total: Paise;
  refunded: number;
  sales: Paise;
}

/** One of the people of an order for many. Lines and parcels name them by `position`. */
export interface RecipientRow
  extends Pick<
    OrderRow,
    `recipient_${'name' | 'phone' | 'email'}` | 'street' | 'district' | 'state' | 'postal_code'
  > {
  order_id: string;
  position: number;
  gift_note: string;
  fee: Paise;
  credited: Paise;
  /** Only where their food would not arrive fresh from the order's day. It is a later one. */
  dispatch_date: string | null;
  /** The label that was printed is right for what is still to send. */
  is_printed: Flag;
  /** Their details go as soon as the order is finished. */
  is_to_erase: Flag;
  search_text: string;
}

/** A parcel. */
export interface ShipmentRow {
  order_id: string;
  position: number;
  recipient: number | null;
  status: ParcelStatus;
  outcome: ParcelOutcome | null;
  decision: ParcelDecision | null;
  cash_to_collect: Paise;
  courier: string | null;
  /** The courier's tracking page, with `{number}` where it takes one. */
  courier_link: string | null;
  tracking_number: string | null;
  /** What the courier last said of that number, if it was booked through the shop. */
  courier_status?: ParcelProgress | null;
  /** When it first left. Null while it is only booked. */
  shipped_at: StoredTime | null;
  delivered_at: StoredTime | null;
}

/** `shipment` and `line` are positions within the order. */
export interface ShipmentLineRow {
  order_id: string;
  shipment: number;
  line: number;
  quantity: number;
  refunded: number;
  restocked: number;
}

export interface HistoryRow {
  id: number;
  order_id: string;
  actor_role: HistoryEntry['by'];
  actor_id: string | null;
  actor_name: string | null;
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
export const recipients = tableOf<RecipientRow>('order_recipients');
export const shipments = tableOf<ShipmentRow>('order_shipments');
export const shipmentLines = tableOf<ShipmentLineRow>('order_shipment_lines');
export const history = tableOf<HistoryRow>('order_history');
