import { groupBy } from '@porunai/domain/group-by';
import { lineIdOf, parcelIdOf, type Line, type OrderState, type Parcel } from '@porunai/domain/orders/state';
import { paymentSummariesOf, termsOf, type PaymentSummary } from '@porunai/payments/service';
import { rowsWith, together } from '@porunai/kit/db/database';
import { contentsKeyOf } from '../boxes/contents';
import {
  lines,
  shipmentLines,
  shipments,
  recipients,
  type LineRow,
  type OrderRow,
  type ShipmentLineRow,
  type ShipmentRow,
  type RecipientRow,
} from '../tables';

/** An order's rows, and the state that its rules see in them. Lines and shipments stand in the same order in both. */
export interface LoadedOrder {
  order: OrderRow;
  lines: LineRow[];
  shipments: ShipmentRow[];
  recipients: RecipientRow[];
  payments: PaymentSummary;
  state: OrderState;
}

function lineOf({ number }: OrderRow, row: LineRow): Line {
  const { sku, quantity, price, discount, removed, withdrawn, credited, restocked, replaced } = row;
  return {
    id: lineIdOf(number, row.position),
    ...{ sku, quantity, price, discount },
    ...{ removed, withdrawn, credited, restocked, replaced },
    hasOwnPrice: Boolean(row.has_own_price),
    shippingGrams: row.shipping_grams ?? 0,
    ...(row.contents && { contentsKey: contentsKeyOf(row) }),
    recipient: row.recipient ?? undefined,
  };
}

function parcelOf({ number }: OrderRow, row: ShipmentRow, parts: ShipmentLineRow[]): Parcel {
  return {
    id: parcelIdOf(number, row.position),
    status: row.status,
    hasLeft: row.shipped_at !== null,
    lines: parts.map(({ line, quantity, refunded, restocked }) => ({
      lineId: lineIdOf(number, line),
      quantity,
      refunded,
      restocked,
    })),
    cashToCollect: row.cash_to_collect,
    outcome: row.outcome,
    decision: row.decision,
    recipient: row.recipient ?? undefined,
  };
}

function stateOf(
  { order, payments, ...rows }: Omit<LoadedOrder, 'state'>,
  parts: ShipmentLineRow[],
): OrderState {
  const { paid, refunding, refunded } = payments;
  const byShipment = groupBy(parts, ({ shipment }) => String(shipment));
  return {
    number: order.number,
    status: order.status,
    paid,
    refunding,
    refunded,
    lines: rows.lines.map((row) => lineOf(order, row)),
    parcels: rows.shipments.map((row) => parcelOf(order, row, byShipment.get(String(row.position)) ?? [])),
    recipients: rows.recipients.map(({ fee, credited }) => ({ fee, credited })),
    deliveryFee: order.delivery_fee,
    codFee: order.cod_fee,
    discountPercent: order.discount_percent,
    credited: order.credited,
    advance: order.advance,
    // The admin has spoken to the buyer of an order that they entered, and gives it as long as they like.
    waitsForShopper:
      order.channel === 'web' &&
      termsOf(payments.provider).holdSeconds !== undefined &&
      (!payments.claim || Boolean(order.has_refused_reference)),
    isCashOnDelivery: order.payment_method === 'cod',
    isOnCredit: order.due_date !== null,
    isInvoiced: Boolean(order.is_invoiced),
    hasExpired: order.payment_status === 'expired',
    keepsRest: Boolean(order.keeps_rest),
    isClosed: Boolean(order.is_closed),
  };
}

/** In a fixed number of queries. */
export async function loadOrders(rows: OrderRow[]): Promise<LoadedOrder[]> {
  const ids = rows.map(({ id }) => id);
  const byOrder = <Row extends { order_id: string }>(all: Row[]): Map<string, Row[]> =>
    groupBy(all, (row) => row.order_id);
  const [sold, sent, paymentsOf] = await together(
    () => rowsWith(lines, 'order_id', ids, 'position').then(byOrder),
    () => rowsWith(shipments, 'order_id', ids, 'position').then(byOrder),
    () => paymentSummariesOf(ids),
  );
  const parts = byOrder(sent.size > 0 ? await rowsWith(shipmentLines, 'order_id', ids, 'line') : []);
  const forMany = rows.filter((row) => row.recipient_count > 0).map(({ id }) => id);
  const people = byOrder(await rowsWith(recipients, 'order_id', forMany, 'position'));
  return rows.map((order) => {
    const { id } = order;
    const own = {
      order,
      lines: sold.get(id) ?? [],
      shipments: sent.get(id) ?? [],
      recipients: people.get(id) ?? [],
      payments: paymentsOf(id),
    };
    return { ...own, state: stateOf(own, parts.get(id) ?? []) };
  });
}

export async function loadOrder(row: OrderRow): Promise<LoadedOrder> {
  return (await loadOrders([row]))[0] as LoadedOrder;
}

/** An order may have thousands of lines, so their places are kept for as long as its state is. */
const places = new WeakMap<object, Map<string, number>>();

function placeOf(all: { id: string }[], id = ''): number {
  const own = places.get(all) ?? new Map(all.map((one, at) => [one.id, at]));
  places.set(all, own);
  return own.get(id) ?? -1;
}

export function lineRowOf(
  { lines: rows, state }: Pick<LoadedOrder, 'lines' | 'state'>,
  lineId: string,
): LineRow {
  const row = rows[placeOf(state.lines, lineId)];
  if (!row) throw new Error(`There is no line ${lineId}`);
  return row;
}

export function shipmentRowOf(
  { shipments: rows, state }: Pick<LoadedOrder, 'shipments' | 'state'>,
  parcelId: string | undefined,
): ShipmentRow | undefined {
  return rows[placeOf(state.parcels, parcelId)];
}
