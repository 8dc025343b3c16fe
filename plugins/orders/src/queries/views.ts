import { localPack } from '@porunai/catalogue/service';
import type { HistoryEntry, Order, OrderItem } from '@porunai/domain/api/orders/orders';
import { trackingLink } from '@porunai/domain/delivery/couriers';
import { servePrice, toRupees } from '@porunai/domain/money/paise';
import { netPaidOf, mayReportParcel, refundDueOf, shopperMayCancel } from '@porunai/domain/orders/lifecycle';
import { taxDocumentsOf, type TaxDocuments } from '@porunai/invoices/service';
import { isoTime } from '@porunai/kit/db/database';
import type { Caller } from '@porunai/kit/http/routes';
import {
  summarisePayments,
  paymentSummariesOf,
  type PaymentSummary,
  type NewPayment,
} from '@porunai/payments/service';
import { linkTo } from './links';
import { packsRefunded, refundLinesOf } from '../payments/refund-lines';
import { paymentSummaryIn, mayChoosePayment, statusSummaryOf, stateOf } from '../lifecycle/state';
import {
  history,
  lines,
  shipments,
  type NewHistoryRow,
  type OrderRow,
  type ShipmentRow,
  type SoldLine,
} from '../tables';

interface Parts {
  lines: (SoldLine & { refunded?: number })[];
  shipments: ShipmentRow[];
  history: NewHistoryRow[];
  summaries: Map<string, PaymentSummary>;
  documents(orderId: string): TaxDocuments;
}

function itemOf(line: Parts['lines'][number]): OrderItem {
  return {
    sku: line.sku,
    productId: line.product_id,
    ...localPack({ sku: line.sku, name: line.name, nameTa: line.name_ta, label: line.pack }),
    image: line.image,
    quantity: line.quantity,
    ...servePrice(line.price, line.list_price),
    lineTotal: toRupees(line.price * line.quantity),
    refundedQuantity: line.refunded || undefined,
  };
}

function entryOf(row: NewHistoryRow): HistoryEntry {
  return {
    at: isoTime(row.created_at),
    by: row.actor_role,
    event: row.event,
    status: row.status,
    paymentStatus: row.payment_status,
    note: row.note ?? undefined,
  };
}

export function shippingAddressOf(row: OrderRow): Order['shippingAddress'] {
  return {
    name: row.recipient_name,
    phone: row.recipient_phone,
    email: row.recipient_email ?? '',
    city: row.district,
    district: row.district,
    state: row.state,
    zip: row.postal_code,
    postalCode: row.postal_code,
    street: row.street,
  };
}

export function businessOf({
  buyer_gstin: gstin,
  billing_name,
  billing_address,
}: OrderRow): Order['business'] {
  return gstin ? { gstin, name: billing_name ?? '', billingAddress: billing_address ?? '' } : undefined;
}

function orderOf(row: OrderRow, parts: Parts): Order {
  const own = (part: { order_id: string }): boolean => part.order_id === row.id;
  const shipment = parts.shipments.findLast(own);
  const payments = paymentSummaryIn(parts.summaries, row);
  const state = stateOf(row, payments, shipment);
  const trackingNumber = shipment?.tracking_number ?? undefined;
  const isBackInTheShop = row.status === 'pending' || row.status === 'processing';
  const { street, ...recipient } = shippingAddressOf(row);
  return {
    _id: row.id,
    orderNumber: row.number,
    userId: { name: row.buyer_name, email: row.buyer_email ?? '', phone: row.buyer_phone },
    ...statusSummaryOf(row),
    channel: row.channel,
    link: row.channel === 'web' ? undefined : linkTo(row),
    mayChoosePayment: mayChoosePayment(row, payments) || undefined,
    isCollected: Boolean(row.is_collected) || undefined,
    gift: row.gift_note === null ? undefined : { note: row.gift_note },
    business: businessOf(row),
    parcel: state.outcome ? { outcome: state.outcome, closedAs: state.closedAs ?? undefined } : undefined,
    mayReportParcel: (mayReportParcel(state) && !isBackInTheShop) || undefined,
    reshipments: row.reshipments || undefined,
    paymentDetails: { ...payments.details, trackingNumber },
    paymentProvider: payments.provider,
    holdUntil: row.hold_until ? isoTime(row.hold_until) : undefined,
    canCancel: shopperMayCancel(state),
    createdAt: isoTime(row.created_at),
    shippedAt: shipment?.shipped_at && !isBackInTheShop ? isoTime(shipment.shipped_at) : undefined,
    deliveredAt: shipment?.delivered_at ? isoTime(shipment.delivered_at) : undefined,
    trackingNumber,
    courier: shipment?.courier ?? undefined,
    trackingUrl: trackingLink(shipment?.courier_link, trackingNumber),
    ...recipient,
    address: street,
    shippingAddress: { ...recipient, street },
    items: parts.lines.filter(own).map(itemOf),
    subtotal: toRupees(row.subtotal),
    deliveryFee: toRupees(row.delivery_fee),
    total: toRupees(row.total),
    paidAmount: toRupees(payments.paid),
    refundedAmount: toRupees(payments.refunded),
    owedAmount: toRupees(refundDueOf(state)),
    refundableAmount: toRupees(netPaidOf(payments)),
    refunds: payments.refunds,
    ...parts.documents(row.id),
    history: parts.history.filter(own).map(entryOf),
  };
}

async function partsOf(rows: OrderRow[]): Promise<Parts> {
  const ids = rows.map((row) => row.id);
  const sold = await lines().whereIn('order_id', ids).orderBy('id');
  const refundLines = await refundLinesOf(ids);
  return {
    lines: sold.map((line) => ({ ...line, refunded: packsRefunded(line, refundLines) })),
    shipments: await shipments().whereIn('order_id', ids).orderBy('id'),
    history: await history().whereIn('order_id', ids).orderBy('id'),
    summaries: await paymentSummariesOf(ids),
    documents: await taxDocumentsOf(ids),
  };
}

/** The note and the printing are the shop's own business, so they are served only to a reader known to be the admin. */
function readBy(reader: Caller | undefined, row: OrderRow, order: Order): Order {
  if (!reader?.isAdmin) {
    const history = order.history.filter(({ event }) => event !== 'printed');
    return { ...order, history, canCancel: order.canCancel && !reader?.onlyOrder };
  }
  if (!row.printed_at && !row.keeps_rest && !row.note) return order;
  const printedAt = row.printed_at ? isoTime(row.printed_at) : undefined;
  return {
    ...order,
    packing: {
      printedAt,
      isLabelStale: Boolean(row.label_is_stale),
      keepsRest: Boolean(row.keeps_rest),
      note: row.note ?? '',
    },
  };
}

/** Orders as the API serves them, in a fixed number of queries. */
export async function serveOrders(rows: OrderRow[], reader?: Caller): Promise<Order[]> {
  const parts = await partsOf(rows);
  return rows.map((row) => readBy(reader, row, orderOf(row, parts)));
}

export async function serveOrder(row: OrderRow, reader?: Caller): Promise<Order> {
  return readBy(reader, row, orderOf(row, await partsOf([row])));
}

/** All that an order has when checkout has just written it. */
export interface NewOrderParts extends Pick<Parts, 'lines' | 'history'> {
  payment: NewPayment;
  documents: TaxDocuments | undefined;
}

export function serveNewOrder(row: OrderRow, { payment, documents, ...rows }: NewOrderParts): Order {
  return orderOf(row, {
    ...rows,
    shipments: [],
    summaries: new Map([[row.id, summarisePayments([payment], [])]]),
    documents: () => documents ?? { creditNotes: [] },
  });
}
