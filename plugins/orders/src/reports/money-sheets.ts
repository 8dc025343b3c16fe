import type { Paise } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { sumOf } from '@porunai/domain/money/tax';
import { taxDocumentsOf, type TaxDocuments } from '@porunai/invoices/service';
import type { StoredTime } from '@porunai/kit/db/database';
import type { Sheet, SheetValue } from '@porunai/kit/documents/workbook';
import { paymentsIn, refundsIn } from '@porunai/payments/service';
import { orders } from '../tables';

type Label = TaxDocuments & { number: string; buyer: string };
type Texts<Row> = Record<string, (row: Row) => SheetValue>;
type Amounts<Row> = Record<string, (row: Row) => Paise>;

const BATCH = 1000;

export function placedIn({ from, until }: Span): ReturnType<typeof orders> {
  return orders().where('created_at', '>=', from).where('created_at', '<', until);
}

/** What an accountant knows each of these orders by. */
async function labelsOf(ids: string[]): Promise<Map<string, Label>> {
  const labels = new Map<string, Label>();
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    const documents = await taxDocumentsOf(batch);
    for (const { id, number, buyer_name } of await orders()
      .whereIn('id', batch)
      .select('id', 'number', 'buyer_name'))
      labels.set(id, { number, buyer: buyer_name, ...documents(id) });
  }
  return labels;
}

function sheetOf<Row>(name: string, rows: Row[], texts: Texts<Row>, amounts: Amounts<Row>): Sheet {
  const [cells, sums] = [Object.values(texts), Object.values(amounts)];
  return {
    name,
    columns: Object.keys({ ...texts, ...amounts }).map((head) => ({ head })),
    rows: rows.map((row) => [...cells.map((cell) => cell(row)), ...sums.map((of) => ({ paise: of(row) }))]),
    foot: ['Total', ...cells.slice(1).map(() => null), ...sums.map((of) => ({ paise: sumOf(rows, of) }))],
  };
}

function timeOf(time: StoredTime | null): Date | null {
  return time === null ? null : new Date(time);
}

/** Orders go by the day they were placed, and money by the day it moved, so these sheets match a bank statement. */
export async function moneySheets(span: Span): Promise<Record<'placed' | 'paid' | 'refunded', Sheet>> {
  const [own, payments, refunds] = [
    await placedIn(span).orderBy('serial'),
    await paymentsIn(span),
    await refundsIn(span),
  ];
  const ids = [...own.map(({ id }) => id), ...[...payments, ...refunds].map(({ reference }) => reference)];
  const labels = await labelsOf([...new Set(ids)]);
  const about: Texts<{ reference: string }> = {
    Order: ({ reference }) => labels.get(reference)?.number,
    Buyer: ({ reference }) => labels.get(reference)?.buyer,
    Invoice: ({ reference }) =>
      labels
        .get(reference)
        ?.invoices.map(({ number }) => number)
        .join(', ') || null,
  };
  const isInSpan = (time: Date | null): boolean => time !== null && time >= span.from && time < span.until;

  const placed = sheetOf(
    'Orders',
    own.map((order) => ({ ...order, reference: order.id })),
    {
      Placed: (order) => timeOf(order.created_at),
      ...about,
      State: (order) => order.state,
      Status: (order) => order.status,
      Payment: (order) => order.payment_status,
      Method: (order) => order.payment_method,
    },
    {
      Goods: (order) => order.goods_total,
      Delivery: (order) => order.delivery_fee,
      Total: (order) => order.total,
      'Discount given': (order) => order.discount_total,
      Credited: (order) => order.credited,
      Sales: (order) => order.sales,
      'Balance due': (order) => order.balance_due,
    },
  );
  const paid = sheetOf(
    'Payments',
    payments,
    {
      Received: (payment) => timeOf(payment.paid_at),
      ...about,
      Through: (payment) => payment.provider,
      Method: (payment) => payment.method,
      Reference: (payment) => payment.provider_payment_id,
      'Gateway’s order': (payment) => payment.provider_order_id,
    },
    { Amount: (payment) => payment.amount },
  );
  const refunded = sheetOf(
    'Refunds',
    refunds,
    {
      Decided: (refund) => timeOf(refund.created_at),
      Paid: (refund) => timeOf(refund.paid_at),
      ...about,
      'Credit note': ({ reference, id }) =>
        labels
          .get(reference)
          ?.creditNotes.flatMap(({ refundId, number }) => (refundId === id ? number : []))
          .join(', ') || null,
      Through: (refund) => refund.provider,
      Reference: (refund) => refund.provider_refund_id,
      'Payment’s reference': (refund) => refund.provider_payment_id,
      Reason: (refund) => refund.reason,
    },
    {
      Amount: (refund) => refund.amount,
      'Paid out this month': (refund) => (isInSpan(timeOf(refund.paid_at)) ? refund.amount : 0),
    },
  );
  return { placed, paid, refunded };
}
