import type { PackOnSale } from '@porunai/catalogue/service';
import { limitedZones } from '@porunai/domain/delivery/zones';
import { sumOf } from '@porunai/domain/money/tax';
import {
  balanceDueOf,
  hasParcelToSettle,
  netTotalOf,
  paymentStatusOf,
  refundDueOf,
  salesByLine,
  salesOf,
  totalOf,
} from '@porunai/domain/orders/balance';
import { packingBlockerOf } from '@porunai/domain/orders/packing';
import { partsOf } from '@porunai/domain/orders/recipients/parts';
import type { OrderState, Parcel } from '@porunai/domain/orders/state';
import { refundedQuantity, unitsToSend } from '@porunai/domain/orders/units';
import { now } from '@porunai/kit/clock';
import { assertPackable } from '../boxes/availability';
import { onFirstWaitingDay } from '../recipients/parts';
import type { FrozenPack, LineRow, OrderRow, ShipmentRow, StateColumns, RecipientRow } from '../tables';
import type { LoadedOrder } from './load';
import { differences } from './save';

// The rows that hold a state. What follows from it is stored too, so that lists and reports need no rules.

export function stateColumns(state: OrderState, dueDate: string | null): StateColumns {
  const { status } = state;
  const paymentStatus = paymentStatusOf(state);
  const paymentMethod = state.isCashOnDelivery ? 'cod' : '';
  return {
    status,
    payment_status: paymentStatus,
    goods_total: sumOf(state.lines, netTotalOf),
    discount_total: sumOf(state.lines, ({ discount }) => discount),
    discount_percent: state.discountPercent,
    delivery_fee: state.deliveryFee,
    cod_fee: state.codFee,
    total: totalOf(state),
    credited: state.credited,
    sales: salesOf(state),
    balance_due: balanceDueOf(state),
    is_invoiced: state.isInvoiced,
    keeps_rest: state.keepsRest,
    is_closed: state.isClosed,
    to_pack: !packingBlockerOf({ status, paymentStatus, paymentMethod, dueDate: dueDate ?? undefined }),
    to_refund: refundDueOf(state) > 0,
    to_settle: hasParcelToSettle(state),
  };
}

/** Every new line passes here, so none can hold a box without its contents. */
export function frozenPack(pack: PackOnSale): FrozenPack {
  assertPackable(pack);
  const contents = pack.contents?.map((one) => ({ ...frozenPack(one), quantity: one.quantity }));
  return {
    sku: pack.sku,
    product_id: pack.productId,
    name: pack.name,
    name_ta: pack.nameTa,
    pack: pack.label,
    image: pack.image,
    list_price: pack.listPrice,
    hsn: pack.hsn,
    gst_basis_points: pack.gstBasisPoints,
    shipping_grams: pack.shippingGrams,
    is_made_to_order: pack.isMadeToOrder,
    zones: limitedZones(pack.zones)?.join() ?? null,
    shelf_life_days: pack.shelfLifeDays,
    contents: contents ? JSON.stringify(contents) : null,
    is_filled: Boolean(pack.filling),
  };
}

/** `packs` has what each line sells, or its row so far. A row that stays the same is not copied. */
export function lineRows(orderId: string, state: OrderState, packs: FrozenPack[]): LineRow[] {
  const sales = salesByLine(state);
  return state.lines.map((line, at) => {
    const { quantity, price, discount, removed, withdrawn, credited, restocked, replaced } = line;
    const pack = packs[at] as FrozenPack;
    const columns = {
      order_id: orderId,
      position: at + 1,
      ...{ quantity, price, discount, removed, withdrawn, credited, restocked, replaced },
      recipient: line.recipient ?? null,
      has_own_price: line.hasOwnPrice,
      net_total: netTotalOf(line),
      refunded: refundedQuantity(state, line),
      sales: sales[at] ?? 0,
    };
    return differences<object>(pack, columns) ? { ...pack, ...columns } : (pack as LineRow);
  });
}

export function shipmentRow(
  { id }: OrderRow,
  parcel: Parcel,
  position: number,
  before?: ShipmentRow,
  time = now(),
): ShipmentRow {
  // A recipient's parcel that was taken back had never really left.
  const leavesAnew = parcel.recipient && before?.status === 'packed' && parcel.status !== 'packed';
  return {
    ...(before ?? { order_id: id, position, tracking_number: null, courier: null, courier_link: null }),
    recipient: parcel.recipient ?? null,
    status: parcel.status,
    outcome: parcel.outcome,
    decision: parcel.decision,
    cash_to_collect: parcel.cashToCollect,
    shipped_at: (leavesAnew ? time : before?.shipped_at) ?? (parcel.hasLeft ? time : null),
    delivered_at: parcel.status === 'delivered' ? (before?.delivered_at ?? time) : null,
  };
}

/** Other packs to send need another label. */
function recipientRows(loaded: LoadedOrder, state: OrderState): RecipientRow[] {
  const toSend = (order: OrderState): string[] =>
    partsOf(order).map((part) => JSON.stringify(unitsToSend(part)));
  const [was, is] = state === loaded.state ? [[], []] : [toSend(loaded.state), toSend(state)];
  return loaded.recipients.map((row, at) => ({
    ...row,
    ...state.recipients[at],
    is_printed: Boolean(row.is_printed) && was[at] === is[at],
  }));
}

/** The order as it would be in another state. `added` are the packs that a change may have put on new lines. */
export function withState(loaded: LoadedOrder, state: OrderState, added: PackOnSale[] = []): LoadedOrder {
  const [{ order }, time] = [loaded, now()];
  const packs = state.lines.map(
    ({ sku, contentsKey }, at) =>
      loaded.lines[at] ??
      frozenPack(added.find((pack) => pack.sku === sku && pack.contentsKey === contentsKey) as PackOnSale),
  );
  return onFirstWaitingDay({
    ...loaded,
    state,
    order: { ...order, ...stateColumns(state, order.due_date) },
    lines: lineRows(order.id, state, packs),
    recipients: recipientRows(loaded, state),
    shipments: state.parcels.map((parcel, at) =>
      shipmentRow(order, parcel, at + 1, loaded.shipments[at], time),
    ),
  });
}
