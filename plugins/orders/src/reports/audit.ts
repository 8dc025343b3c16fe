import { countPacks } from '@porunai/domain/catalogue/pack';
import { formatPaise, toPaise, type Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { amountAskedOf, chargedOf, isHeld, netPaidOf } from '@porunai/domain/orders/balance';
import { hasRecipients, partsOf } from '@porunai/domain/orders/recipients/parts';
import {
  statusOf,
  stockTakenBy,
  unpackedQuantity,
  bookedParcel,
  unitsToSend,
} from '@porunai/domain/orders/units';
import { ordersInLedger, auditStock, takenBy } from '@porunai/inventory/service';
import {
  auditDocuments,
  auditNumbering,
  taxDocumentsOf,
  invoicedByLine,
  type TaxDocuments,
} from '@porunai/invoices/service';
import { inSnapshot } from '@porunai/kit/db/database';
import { allReferences } from '@porunai/payments/service';
import { batchesOf, batchRecordsOf, type BatchRecords } from '../batches/packs-to-send';
import { unboxed } from '../boxes/contents';
import { lineRowOf, loadOrders, type LoadedOrder } from '../lifecycle/load';
import { stateColumns } from '../lifecycle/rows';
import { differences } from '../lifecycle/save';
import { adjustments, type AdjustmentRow } from '../invoicing/tables';
import { orders, type OrderRow, type StateColumns } from '../tables';

const BATCH = 200;

interface Records {
  adjustments: AdjustmentRow[];
  documents: TaxDocuments;
  taken: { sku: string; taken: number }[];
}

function* unequal(what: string, is: Paise, should: Paise): Generator<string> {
  if (is !== should) yield `${what} ${formatPaise(is)}, not ${formatPaise(should)}`;
}

/** The columns that lists and reports read must say what the lines, parcels and payments do. */
function* storedFaults({ order, state }: LoadedOrder): Generator<string> {
  const due = stateColumns({ ...state, status: statusOf(state) }, order.due_date);
  const { payment_status, total, ...others } = differences<StateColumns>(order, due) ?? {};
  if (total !== undefined) return yield* unequal('its lines and fee come to', total, order.total);
  if (payment_status)
    return yield `it is marked ${order.payment_status}, but its payments say ${payment_status}`;
  const stale = Object.keys(others).join(', ');
  if (stale) yield `what lists and reports show of it is out of date (${stale})`;
}

function* moneyFaults({ order, state, payments }: LoadedOrder, records: Records): Generator<string> {
  for (const { amount, isPaid, givenBack } of payments.entries)
    if (givenBack > (isPaid ? amount : 0))
      yield `${formatPaise(givenBack)} is refunded of a payment that brought less`;
  if (netPaidOf(state) < 0 || chargedOf(state) < 0) yield 'more is refunded or credited than it came to';
  if (order.status !== 'cancelled' && !payments.claim)
    yield* unequal('its buyer is asked for', payments.asked, amountAskedOf(state));
  if (isHeld(state) && !order.hold_until) yield 'it is unpaid, and its hold would never end';
  const credits = records.adjustments.filter(({ kind }) => kind !== 'charge' && kind !== 'change');
  yield* unequal(
    'its credits come to',
    sumOf(credits, ({ amount }) => amount),
    state.credited,
  );
}

function* documentFaults(
  { order, state }: LoadedOrder,
  { invoices, creditNotes }: TaxDocuments,
): Generator<string> {
  // One that is behind is known to be, and the shop is seeing to it.
  if (order.invoicing) return;
  if (invoices.length === 0) return state.isInvoiced ? yield 'it has no invoice' : undefined;
  const net =
    sumOf(invoices, ({ total }) => toPaise(total)) - sumOf(creditNotes, ({ amount }) => toPaise(amount));
  yield* unequal('its invoices less its credit notes come to', net, chargedOf(state));
}

/** Each recipient's own part must be invoiced, or one state's tax would be paid to another. */
function* recipientFaults({ order, state }: LoadedOrder, invoiced: Map<string, Paise>): Generator<string> {
  if (!hasRecipients(state)) return;
  yield* unequal(
    'its recipients’ fees come to',
    sumOf(state.recipients, ({ fee }) => fee),
    state.deliveryFee,
  );
  yield* unequal(
    'its recipients’ credits come to',
    sumOf(state.recipients, ({ credited }) => credited),
    state.credited,
  );
  for (const [at, part] of partsOf(state).entries()) {
    if (unitsToSend(part).length > 0 && !bookedParcel(part)) yield `recipient ${at + 1} has no parcel`;
    const net = sumOf(part.lines, ({ id }) => invoiced.get(id) ?? 0);
    if (state.isInvoiced && !order.invoicing)
      yield* unequal(`recipient ${at + 1} is invoiced for`, net, chargedOf(part));
  }
}

function* unitFaults(loaded: LoadedOrder, { taken }: Records): Generator<string> {
  const { state } = loaded;
  for (const line of state.lines)
    if (unpackedQuantity(state, line) < 0)
      yield `more of pack ${line.sku} is sent or refunded than was ordered`;
  const held = state.lines.map((line) => ({
    ...lineRowOf(loaded, line.id),
    quantity: stockTakenBy(state, line),
  }));
  const counted = unboxed(held).filter((pack) => !pack.is_made_to_order);
  for (const sku of new Set([...counted, ...taken].map((entry) => entry.sku))) {
    const due = sumOf(counted, (pack) => (pack.sku === sku ? pack.quantity : 0));
    const out = taken.find((entry) => entry.sku === sku)?.taken ?? 0;
    if (out !== due) yield `it should hold ${due} of pack ${sku}, but the ledger says ${out}`;
  }
}

/** A parcel that names packs which its line never took leaves too many of the line's own unaccounted for. */
function* parcelFaults(loaded: LoadedOrder, records: BatchRecords): Generator<string> {
  for (const { line, pack, sent, rest } of batchesOf(loaded, records))
    if (
      countPacks([...rest, ...[...sent.values()].flat()]) >
      stockTakenBy(loaded.state, line) * pack.quantity
    )
      yield `the batches of pack ${pack.sku} in its parcels are not those that the ledger gave it`;
}

async function auditBatch(batch: OrderRow[]): Promise<string[]> {
  const ids = batch.map(({ id }) => id);
  const allAdjustments = await adjustments().whereIn('order_id', ids);
  const allTaken = await takenBy(ids);
  const batches = await batchRecordsOf(ids);
  const documents = await taxDocumentsOf(ids);
  const invoiced = await invoicedByLine(batch.filter((row) => row.recipient_count > 0).map(({ id }) => id));
  const faults = (await loadOrders(batch)).flatMap((loaded) => {
    const { id, number } = loaded.order;
    const records = {
      adjustments: allAdjustments.filter((row) => row.order_id === id),
      documents: documents(id),
      taken: allTaken.filter((entry) => entry.orderId === id),
    };
    return [
      ...storedFaults(loaded),
      ...moneyFaults(loaded, records),
      ...documentFaults(loaded, records.documents),
      ...unitFaults(loaded, records),
      ...parcelFaults(loaded, batches),
      ...recipientFaults(loaded, invoiced),
    ].map((fault) => `Order ${number}: ${fault}.`);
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
