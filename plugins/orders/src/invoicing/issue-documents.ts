import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { lineIdOf } from '@porunai/domain/orders/state';
import {
  documentedFor,
  issueCreditNotes,
  issueInvoice,
  type TaxDocuments,
  type Sale,
} from '@porunai/invoices/service';
import { tryInSavepoint } from '@porunai/kit/db/database';
import { logFailure } from '@porunai/kit/host';
import type { LoadedOrder } from '../lifecycle/load';
import {
  adjustmentLines,
  adjustments,
  orders,
  type AdjustmentRow,
  type LineRow,
  type OrderRow,
} from '../tables';
import { reasonOf, termsOf } from './remarks';

/** An order that keeps failing is logged once, not at every try. */
const logged = new Set<string>();

function soldLine(
  { number }: OrderRow,
  row: LineRow,
  quantity: number,
  netTotal: Paise,
): Sale['lines'][number] {
  const { sku, price, hsn } = row;
  return {
    ...{ lineId: lineIdOf(number, row.position), sku, price, hsn, quantity, netTotal },
    name: packName(row.name, legiblePack(row.pack)),
    nameTa: row.name_ta,
    rate: row.gst_basis_points,
  };
}

/** The whole order, as it stands. */
function saleOf(loaded: LoadedOrder): Sale {
  const { order } = loaded;
  return {
    reference: order.id,
    orderNumber: order.number,
    buyer: {
      name: order.billing_name ?? order.buyer_name,
      contact: [formatPhone(order.buyer_phone), order.buyer_email].filter(Boolean).join('\n'),
      gstin: order.buyer_gstin,
      billingAddress: order.billing_address,
    },
    address: order.is_collected
      ? null
      : {
          name: order.recipient_name,
          street: order.street,
          district: order.district,
          state: order.state,
          postalCode: order.postal_code,
        },
    terms: termsOf(loaded),
    language: order.buyer_language === 'ta' ? 'ta' : 'en',
    deliveryFee: order.delivery_fee,
    codFee: order.cod_fee,
    lines: loaded.lines
      .filter(({ quantity, removed }) => quantity > removed)
      .map((row) => soldLine(order, row, row.quantity - row.removed, row.net_total)),
  };
}

async function issueFor(
  loaded: LoadedOrder,
  { id, kind, amount, reason, refund_id }: AdjustmentRow,
): Promise<void> {
  const { order } = loaded;
  const named = await adjustmentLines().where({ adjustment_id: id }).orderBy('id');
  if (kind !== 'charge') {
    const goods = named.map((part) => ({ ...part, lineId: lineIdOf(order.number, part.line) }));
    return issueCreditNotes(order.id, {
      id,
      cause: kind,
      refundId: refund_id,
      amount,
      reason: reasonOf(reason),
      goods,
    });
  }
  const sale = saleOf(loaded);
  const added = named.map((part) =>
    soldLine(order, loaded.lines[part.line - 1] as LineRow, part.quantity, part.amount),
  );
  // More delivery with no more packs is taxed with the packs that it carries.
  const carried = sale.lines.map((line) => ({ ...line, quantity: 0, netTotal: 0, carried: line.netTotal }));
  const deliveryFee = amount - sumOf(named, (part) => part.amount);
  await issueInvoice({
    ...sale,
    adjustmentId: id,
    deliveryFee,
    codFee: 0,
    lines: added.length > 0 ? added : carried,
  });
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
    documents = await issueInvoice(saleOf(loaded));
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
    if (!issued.includes(null)) await issueInvoice(saleOf(loaded));
    for (const adjustment of await adjustments().where({ order_id: order.id }).orderBy('serial'))
      if (!issued.includes(adjustment.id)) await issueFor(loaded, adjustment);
  });
}
