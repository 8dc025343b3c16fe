import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import type { Share } from '@porunai/domain/orders/recipients/credits';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { lineIdOf } from '@porunai/domain/orders/state';
import {
  documentedFor,
  issueCreditNotes,
  issueInvoice,
  taxDocumentsOf,
  type Sale,
  type TaxDocuments,
} from '@porunai/invoices/service';
import { tryInSavepoint } from '@porunai/kit/db/database';
import { logFailure } from '@porunai/kit/host';
import type { LoadedOrder } from '../lifecycle/load';
import { loadedPartsOf } from '../recipients/parts';
import { orders, type LineRow, type OrderRow } from '../tables';
import { reasonOf } from './remarks';
import { saleOf, salesOf, soldLine, together } from './sales';
import { adjustmentLines, adjustments, type AdjustmentRow } from './tables';

/** An order that keeps failing is logged once, not at every try. */
const logged = new Set<string>();

async function issueFor(
  loaded: LoadedOrder,
  { id, kind, amount, reason, refund_id, shares: stored }: AdjustmentRow,
): Promise<void> {
  const { order } = loaded;
  const named = await adjustmentLines().where({ adjustment_id: id }).orderBy('id');
  const shares: Share[] | null = JSON.parse(stored ?? 'null');
  const parts = loadedPartsOf(loaded);
  if (kind !== 'charge') {
    const goods = named.map((part) => ({ ...part, lineId: lineIdOf(order.number, part.line) }));
    return issueCreditNotes(order.id, {
      id,
      cause: kind,
      refundId: refund_id,
      amount,
      reason: reasonOf(reason),
      goods,
      shares: shares
        ? [...groupBy(shares, ({ recipient }) => String(recipient)).values()].map((own) => ({
            amount: sumOf(own, (share) => share.amount),
            lineIds: parts[own[0].recipient - 1]?.state.lines.map((line) => line.id) ?? [],
          }))
        : undefined,
    });
  }
  const byRecipient = groupBy(named, ({ line }) => String(loaded.lines[line - 1]?.recipient ?? 0));
  const [first, ...others] = (shares ?? [{ recipient: 0, amount }]).map((share): Sale => {
    const own = byRecipient.get(String(share.recipient)) ?? [];
    const sale = saleOf(parts[share.recipient - 1] ?? loaded);
    const added = own.map((part) =>
      soldLine(order, loaded.lines[part.line - 1] as LineRow, part.quantity, part.amount),
    );
    // More delivery with no more packs is taxed with the packs that it carries.
    const carried = sale.lines.map((line) => ({ ...line, quantity: 0, netTotal: 0, carried: line.netTotal }));
    const deliveryFee = share.amount - sumOf(own, (part) => part.amount);
    return { ...sale, adjustmentId: id, deliveryFee, codFee: 0, lines: added.length > 0 ? added : carried };
  });
  // The recipients of one charge have one place of supply.
  if (first) await issueInvoice(shares ? together(loaded, [first, ...others]) : first);
}

/** Money must be recorded whatever becomes of its paperwork, so a failure here only leaves a mark for another try. */
async function issueOrRetryLater(order: OrderRow, issue: () => Promise<void>): Promise<OrderRow> {
  const failure = await tryInSavepoint(issue);
  if (failure && !logged.has(order.id)) {
    logFailure(`Invoicing order ${order.number}`, failure.error);
    logged.add(order.id);
  }
  const invoicing = failure && ('behind' as const);
  if (invoicing !== order.invoicing) await orders().where({ id: order.id }).update({ invoicing });
  return { ...order, invoicing };
}

/** Gives undefined if the invoice is left for later. */
export async function invoiceAtCheckout(loaded: LoadedOrder): Promise<TaxDocuments | undefined> {
  let documents: TaxDocuments | undefined;
  await issueOrRetryLater(loaded.order, async () => {
    for (const sale of salesOf(loaded)) documents = await issueInvoice(sale);
    if (hasRecipients(loaded.state)) documents = (await taxDocumentsOf([loaded.order.id]))(loaded.order.id);
  });
  return documents;
}

/**
 * Issues whatever an order should have by now and lacks: its invoice, and a document for each adjustment since.
 * It goes by the rows, not the event, so nothing is issued twice, and what was missed is made up.
 */
export async function issueDueDocuments(loaded: LoadedOrder): Promise<OrderRow> {
  const { order, state } = loaded;
  if (order.invoicing === 'outside' || !state.isInvoiced) return order;
  return issueOrRetryLater(order, async () => {
    const issued = await documentedFor(order.id);
    if (!issued.includes(null)) for (const sale of salesOf(loaded)) await issueInvoice(sale);
    for (const adjustment of await adjustments().where({ order_id: order.id }).orderBy('serial'))
      if (!issued.includes(adjustment.id)) await issueFor(loaded, adjustment);
  });
}
