import type { Order } from '@porunai/domain/api/orders/order';
import type { HistoryEntry } from '@porunai/domain/api/orders/order-parts/history';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import type { PaymentIssue } from '@porunai/domain/api/money/payment-issues';
import { groupBy } from '@porunai/domain/group-by';
import { servePrice, toRupees } from '@porunai/domain/money/paise';
import { amountAskedOf, netPaidOf, netTotalOf, refundDueOf } from '@porunai/domain/orders/balance';
import { shopperMayCancel } from '@porunai/domain/orders/lifecycle';
import { isInTheShop } from '@porunai/domain/orders/packing';
import type { Line } from '@porunai/domain/orders/state';
import { orderedQuantity, quantityToSend, refundedQuantity } from '@porunai/domain/orders/units';
import { can } from '@porunai/domain/staff/roles';
import { taxDocumentsOf, type TaxDocuments } from '@porunai/invoices/service';
import { isoTime, rowsWith } from '@porunai/kit/db/database';
import type { Caller } from '@porunai/kit/http/routes';
import { issuesOf } from '@porunai/payments/service';
import { servedBox } from '../boxes/contents';
import { refusalsBefore } from '../cash-on-delivery/refused-parcels';
import { arrivalOf, lateArrivalOf } from '../freshness/arrival';
import { warningsOf } from '../freshness/warnings';
import { giveWayIfLarge } from '../lifecycle/large-orders';
import { lineRowOf, loadOrders, type LoadedOrder } from '../lifecycle/load';
import { mayChoosePayment, statusSummaryOf } from '../lifecycle/summary';
import { packedStatesOf } from '../packing-table/follow-order';
import { history, type NewHistoryRow, type OrderRow } from '../tables';
import { shippingAddressOf } from './addresses';
import { serveIssues } from './issue-views';
import { localLine } from './line-names';
import { hasLinkEnded, hasPrivateLink, linkEndOf, linkTo, maySeeLink } from './links';
import { parcelFieldsOf } from './parcel-views';

interface Records {
  history: NewHistoryRow[];
  documents?: TaxDocuments;
  issues?: PaymentIssue[];
  refusedParcels?: number;
  packed?: Order['packed'];
  warnings?: Order['warnings'];
}

/** The shop's own business. A buyer's earlier phone may be a stranger's. */
const ONLY_FOR_STAFF: HistoryEntry['event'][] = [
  'printed',
  'packed',
  'packing_restarted',
  'buyer',
  'link',
  'note',
  'booking',
  'unbooked',
  'batch',
  'batch_allowed',
];

function itemOf(loaded: LoadedOrder, line: Line): OrderItem {
  const row = lineRowOf(loaded, line.id);
  const quantity = orderedQuantity(line);
  return {
    lineId: line.id,
    sku: line.sku,
    productId: row.product_id,
    ...localLine(row),
    ...servedBox(row),
    image: row.image,
    quantity,
    ...servePrice(line.price, { listPrice: row.list_price }),
    lineTotal: toRupees(line.price * quantity),
    discount: toRupees(line.discount),
    netTotal: toRupees(netTotalOf(line)),
    refundedQuantity: refundedQuantity(loaded.state, line) || undefined,
    quantityToSend: loaded.state.status === 'cancelled' ? 0 : quantityToSend(loaded.state, line),
    refundableAmount: toRupees(Math.max(0, netTotalOf(line) - line.credited)),
  };
}

function entryOf(row: NewHistoryRow, isForStaff: boolean): HistoryEntry {
  return {
    at: isoTime(row.created_at),
    by: row.actor_role,
    byName: (isForStaff && row.actor_name) || undefined,
    event: row.event,
    status: row.status,
    paymentStatus: row.payment_status,
    note: row.note ?? undefined,
  };
}

export function businessOf({
  buyer_gstin: gstin,
  billing_name,
  billing_address,
}: OrderRow): Order['business'] {
  return gstin ? { gstin, name: billing_name ?? '', billingAddress: billing_address ?? '' } : undefined;
}

function moneyOf({
  order,
  state,
  payments,
}: LoadedOrder): Pick<
  Order,
  | 'subtotal'
  | 'discountTotal'
  | 'deliveryFee'
  | 'codFee'
  | 'total'
  | 'balanceDue'
  | 'amountToPay'
  | `${'credited' | 'paid' | 'refunded' | 'owed' | 'refundable'}Amount`
  | 'payments'
  | 'refunds'
> {
  return {
    subtotal: toRupees(order.goods_total + order.discount_total),
    discountTotal: toRupees(order.discount_total),
    deliveryFee: toRupees(order.delivery_fee - order.cod_fee),
    codFee: toRupees(order.cod_fee) || undefined,
    total: toRupees(order.total),
    creditedAmount: toRupees(order.credited),
    balanceDue: toRupees(order.balance_due),
    amountToPay: toRupees(amountAskedOf(state)),
    paidAmount: toRupees(state.paid),
    refundedAmount: toRupees(state.refunded),
    owedAmount: toRupees(refundDueOf(state)),
    refundableAmount: toRupees(netPaidOf(state)),
    payments: payments.payments,
    refunds: payments.refunds,
  };
}

function packingOf({ printed_at, keeps_rest, note, label_is_stale }: OrderRow): Order['packing'] {
  if (!printed_at && !keeps_rest && !note) return undefined;
  return {
    printedAt: printed_at ? isoTime(printed_at) : undefined,
    isLabelStale: Boolean(label_is_stale),
    keepsRest: Boolean(keeps_rest),
    note: note ?? '',
  };
}

/** What is the shop's own business is served only to a reader known to work there. */
export function serveLoaded(loaded: LoadedOrder, records: Records, reader?: Caller): Order {
  const { order: row, state, payments } = loaded;
  const { street, ...recipient } = shippingAddressOf(row);
  const parcels = parcelFieldsOf(loaded);
  const isForStaff = can(reader, 'orders.read');
  return {
    _id: row.id,
    orderNumber: row.number,
    userId: { name: row.buyer_name, email: row.buyer_email ?? '', phone: row.buyer_phone },
    ...statusSummaryOf(row),
    arrival: arrivalOf(loaded),
    arriveBy: row.arrive_by ?? undefined,
    missesArriveBy: lateArrivalOf(loaded) ? true : undefined,
    warnings: records.warnings,
    channel: row.channel,
    ...(hasPrivateLink(row) &&
      maySeeLink(row, reader) && {
        link: linkTo(row),
        linkEndsAt: linkEndOf(row)?.toISOString(),
        hasLinkEnded: hasLinkEnded(row) || undefined,
      }),
    mayChoosePayment: mayChoosePayment(loaded) || undefined,
    isCollected: Boolean(row.is_collected) || undefined,
    isClosed: state.isClosed || undefined,
    recipientCount: row.recipient_count || undefined,
    gift: row.gift_note === null || row.recipient_count ? undefined : { note: row.gift_note },
    business: businessOf(row),
    ...parcels,
    paymentDetails: { ...payments.details, trackingNumber: parcels.trackingNumber },
    paymentProvider: payments.provider,
    unconfirmedPayment: payments.claim && { ...payments.claim, amount: toRupees(payments.claim.amount) },
    advance: toRupees(row.advance) || undefined,
    holdUntil: row.hold_until ? isoTime(row.hold_until) : undefined,
    canCancel: shopperMayCancel(state) && (!reader?.link || row.channel === 'web'),
    createdAt: isoTime(row.created_at),
    ...recipient,
    address: street,
    shippingAddress: { ...recipient, street },
    items: state.lines.filter(orderedQuantity).map((line) => itemOf(loaded, line)),
    ...moneyOf(loaded),
    couponCode: row.coupon_code ?? undefined,
    paymentIssues: records.issues,
    refusedParcels: records.refusedParcels || undefined,
    packed: records.packed,
    ...(records.documents ?? { invoices: [], creditNotes: [] }),
    history: records.history
      .filter(({ event }) => isForStaff || !ONLY_FOR_STAFF.includes(event))
      .map((entry) => entryOf(entry, isForStaff)),
    ...(isForStaff && { packing: packingOf(row), discountReason: row.discount_reason ?? undefined }),
  };
}

export async function serveAll(all: LoadedOrder[], reader?: Caller): Promise<Order[]> {
  for (const loaded of all) await giveWayIfLarge(loaded);
  const ids = all.map(({ order }) => order.id);
  const entries = groupBy(await rowsWith(history, 'order_id', ids, 'id'), (row) => row.order_id);
  const documentsOf = await taxDocumentsOf(ids);
  const issues = groupBy(
    await serveIssues(can(reader, 'reports.read') ? await issuesOf(ids) : []),
    (one) => one.orderId ?? '',
  );
  const waiting = can(reader, 'orders.read') ? all.map(({ order }) => order).filter(isInTheShop) : [];
  const refusals = await refusalsBefore(waiting);
  const packed = await packedStatesOf(can(reader, 'orders.read') ? all : []);
  const warnings = await warningsOf(can(reader, 'orders.read') ? all : []);
  for (const loaded of all) await giveWayIfLarge(loaded);
  return all.map((loaded) => {
    const { id } = loaded.order;
    return serveLoaded(
      loaded,
      {
        history: entries.get(id) ?? [],
        documents: documentsOf(id),
        issues: issues.get(id),
        refusedParcels: refusals.get(id),
        packed: packed.get(id),
        warnings: warnings.get(id),
      },
      reader,
    );
  });
}

/** Orders as the API serves them, in a fixed number of queries. */
export async function serveOrders(rows: OrderRow[], reader?: Caller): Promise<Order[]> {
  return serveAll(await loadOrders(rows), reader);
}

export async function serveOrder(row: OrderRow, reader?: Caller): Promise<Order> {
  return (await serveOrders([row], reader))[0] as Order;
}

/** An order in a state that isn't stored, with its history and tax documents as they are. */
export async function serveAsItWouldBe(loaded: LoadedOrder, reader: Caller): Promise<Order> {
  return (await serveAll([loaded], reader))[0] as Order;
}
