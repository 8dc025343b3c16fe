import { isInvoiceDue } from '@porunai/domain/money/invoicing';
import { formatPaise, toPaise } from '@porunai/domain/money/paise';
import {
  isHeld,
  netPaidOf,
  paymentStatusOf,
  setsTaken,
  type OrderState,
} from '@porunai/domain/orders/lifecycle';
import { sumOf, TAX_PARTS } from '@porunai/domain/money/tax';
import { ordersInLedger, auditStock, takenBy } from '@porunai/inventory/service';
import { auditDocuments, auditNumbering, taxDocumentsOf, type TaxDocuments } from '@porunai/invoices/service';
import { inSnapshot } from '@porunai/kit/db/database';
import { allReferences, paymentSummariesOf, type PaymentSummary } from '@porunai/payments/service';
import { stateOf } from '../lifecycle/state';
import { lines, orders, shipments, type LineRow, type OrderRow, type ShipmentRow } from '../tables';

const BATCH = 200;

interface Records {
  payments: PaymentSummary | undefined;
  lines: LineRow[];
  shipment: ShipmentRow | undefined;
  documents: TaxDocuments;
  taken: { sku: string; taken: number }[];
}

function* documentFaults(
  order: OrderRow,
  state: OrderState,
  payments: PaymentSummary,
  documents: TaxDocuments,
): Generator<string> {
  const { tax, creditNotes } = documents;
  // One that is behind is known to be, and the shop is seeing to it.
  if (order.invoicing) return;
  if (!tax) return isInvoiceDue(state) ? yield 'it has no invoice' : undefined;
  const invoiced = sumOf([...TAX_PARTS], (part) => toPaise(tax[part]));
  if (invoiced !== order.total)
    yield `its invoice is for ${formatPaise(invoiced)}, not ${formatPaise(order.total)}`;
  const credited = sumOf(creditNotes, ({ amount }) => toPaise(amount));
  const isUndone = state.closedAs && (state.paid === 0 || creditNotes.some(({ refundId }) => !refundId));
  const [due, what] = isUndone
    ? [order.total, 'total']
    : [sumOf(payments.saleRefunds, ({ amount }) => amount), 'refunds'];
  if (credited !== due)
    yield `its credit notes come to ${formatPaise(credited)}, but its ${what} to ${formatPaise(due)}`;
}

function* faultsOf(
  order: OrderRow,
  { payments, lines: own, shipment, documents, taken }: Records,
): Generator<string> {
  const subtotal = own.reduce((sum, line) => sum + line.price * line.quantity, 0);
  if (subtotal !== order.subtotal)
    yield `its lines come to ${formatPaise(subtotal)}, not ${formatPaise(order.subtotal)}`;
  if (!payments) return yield 'it has no payment';

  const state = stateOf(order, payments, shipment);
  for (const { amount, isPaid, givenBack } of payments.entries) {
    if (amount !== order.total)
      yield `a payment is for ${formatPaise(amount)}, not ${formatPaise(order.total)}`;
    if (givenBack > (isPaid ? amount : 0))
      yield `${formatPaise(givenBack)} is refunded of a payment that brought less`;
  }
  if (netPaidOf(state) > order.total)
    yield `${formatPaise(netPaidOf(state))} is kept, which is more than its total`;
  if (paymentStatusOf(state) !== order.payment_status)
    yield `it is marked ${order.payment_status}, but its payments say ${paymentStatusOf(state)}`;
  if (isHeld(state) && !order.hold_until) yield 'it is unpaid, and its hold would never end';
  yield* documentFaults(order, state, payments, documents);

  for (const sku of new Set([...own, ...taken].map((entry) => entry.sku))) {
    const due =
      setsTaken(state) * (own.find((line) => line.sku === sku && !line.is_made_to_order)?.quantity ?? 0);
    const out = taken.find((entry) => entry.sku === sku)?.taken ?? 0;
    if (out !== due) yield `it should hold ${due} of pack ${sku}, but the ledger says ${out}`;
  }
}

async function auditBatch(batch: OrderRow[]): Promise<string[]> {
  const ids = batch.map(({ id }) => id);
  const summaries = await paymentSummariesOf(ids);
  const allLines = await lines().whereIn('order_id', ids);
  const allShipments = await shipments().whereIn('order_id', ids).orderBy('id');
  const allTaken = await takenBy(ids);
  const documents = await taxDocumentsOf(ids);
  const faults = batch.flatMap((order) => {
    const records = {
      payments: summaries.get(order.id),
      lines: allLines.filter((line) => line.order_id === order.id),
      shipment: allShipments.findLast((shipment) => shipment.order_id === order.id),
      documents: documents(order.id),
      taken: allTaken.filter((entry) => entry.orderId === order.id),
    };
    return [...faultsOf(order, records)].map((fault) => `Order ${order.number}: ${fault}.`);
  });
  return [...faults, ...(await auditDocuments(ids))];
}

/** Checks the ledger against the stock, and every order against the ledger, its payments, refunds and invoices. It changes nothing. */
export function auditBooks(): Promise<{ orders: number; faults: string[] }> {
  return inSnapshot(async () => {
    const faults = [...(await auditStock()), ...(await auditNumbering())];
    const unexplained = new Set([...(await allReferences()), ...(await ordersInLedger())]);
    let [count, last] = [0, 0];
    for (;;) {
      const batch = await orders().where('serial', '>', last).orderBy('serial').limit(BATCH);
      if (batch.length === 0) break;
      faults.push(...(await auditBatch(batch)));
      for (const { id } of batch) unexplained.delete(id);
      [count, last] = [count + batch.length, batch.at(-1)?.serial ?? last];
    }
    for (const id of unexplained)
      faults.push(`Money or stock is booked to order ${id}, which does not exist.`);
    return { orders: count, faults };
  });
}
