import { isInvoiceDue } from '@porunai/domain/money/invoicing';
import type { OrderState, ParcelOutcome } from '@porunai/domain/orders/lifecycle';
import type { AnyMethod } from '@porunai/domain/money/payment';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { formatPhone } from '@porunai/domain/identity/phone';
import {
  issueCreditNote,
  issueInvoice,
  taxDocumentsOf,
  type TaxDocuments,
  type Sale,
} from '@porunai/invoices/service';
import { withSavepoint } from '@porunai/kit/db/database';
import { logFailure } from '@porunai/kit/host';
import type { PaymentSummary } from '@porunai/payments/service';
import { goodsOfRefund } from '../payments/refund-lines';
import { lines, orders, type OrderRow, type SoldLine } from '../tables';

const PAID_BY: Record<AnyMethod, string> = {
  upi: 'Paid by UPI',
  card: 'Paid by card',
  netbanking: 'Paid by net banking',
  cod: 'Cash on delivery',
  cash: 'Paid in cash',
  bank: 'Paid by bank transfer',
};

const UNDELIVERED: Record<ParcelOutcome, string> = {
  refused: 'Refused at delivery, and not paid for',
  returned: 'Returned undelivered, and not paid for',
  lost: 'Lost on its way, and not paid for',
};

/** An order that keeps failing is logged once, not at every try. */
const logged = new Set<string>();

function saleOf(order: OrderRow, own: SoldLine[]): Sale {
  const isOwed = order.payment_status === 'awaiting' && order.payment_method !== 'cod';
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
    terms: isOwed ? 'To be paid' : PAID_BY[order.payment_method],
    deliveryFee: order.delivery_fee,
    lines: own.map(({ sku, name, name_ta, pack, quantity, price, hsn, gst_basis_points }) => ({
      sku,
      name: packName(name, legiblePack(pack)),
      nameTa: name_ta,
      quantity,
      price,
      hsn,
      rate: gst_basis_points,
    })),
  };
}

/** Money must be recorded whatever becomes of its paperwork, so a failure here only leaves a mark for another try. */
async function issueOrRetryLater(order: OrderRow, issue: () => Promise<void>): Promise<OrderRow> {
  const invoicing = await withSavepoint(issue).then(
    () => null,
    (error: unknown) => {
      if (!logged.has(order.id)) logFailure(`Invoicing order ${order.number}`, error);
      logged.add(order.id);
      return 'behind' as const;
    },
  );
  if (invoicing !== order.invoicing) await orders().where({ id: order.id }).update({ invoicing });
  return { ...order, invoicing };
}

/** Gives undefined if the invoice is left for later. */
export async function invoiceAtCheckout(
  order: OrderRow,
  sold: SoldLine[],
): Promise<TaxDocuments | undefined> {
  let documents: TaxDocuments | undefined;
  await issueOrRetryLater(order, async () => {
    documents = await issueInvoice(saleOf(order, sold));
  });
  return documents;
}

/**
 * Issues whatever an order should have by now and lacks: its invoice, and a credit note for each refund of the sale,
 * or one for the whole of it if its parcel never arrived and nothing was paid.
 * It goes by the state, not the event, so nothing is issued twice, and what was missed is made up.
 */
export async function issueDueDocuments(
  order: OrderRow,
  state: OrderState,
  payments: PaymentSummary,
): Promise<OrderRow> {
  if (order.invoicing === 'outside' || (state.paid === 0 && !state.everShipped)) return order;
  return issueOrRetryLater(order, async () => {
    const { invoiceNumber, creditNotes } = (await taxDocumentsOf([order.id]))(order.id);
    if (!invoiceNumber && !isInvoiceDue(state)) return;
    if (!invoiceNumber)
      await issueInvoice(saleOf(order, await lines().where({ order_id: order.id }).orderBy('id')));
    // The sale is undone already. Money that comes after that only goes back.
    if (creditNotes.some(({ refundId }) => !refundId)) return;
    if (state.closedAs && state.outcome && state.paid === 0) {
      const reason = UNDELIVERED[state.outcome];
      await issueCreditNote(order.id, { refundId: null, amount: order.total, reason, goods: [] });
    }
    for (const refund of payments.saleRefunds) {
      if (!creditNotes.some(({ refundId }) => refundId === refund.refundId))
        await issueCreditNote(order.id, { ...refund, goods: await goodsOfRefund(refund.refundId) });
    }
  });
}
