import type { Paise } from '@porunai/domain/money/paise';
import { isInSpan, type Span } from '@porunai/domain/time/month';
import { inBatches } from '@porunai/kit/db/batches';
import type { StoredTime } from '@porunai/kit/db/database';
import type { Sheet, SheetValue } from '@porunai/kit/documents/worksheet';
import { refundsIn } from '@porunai/payments/service';
import { orders, type OrderRow } from '../tables';
import { withLabels, type OrderLabel } from './order-labels';
import { receivedIn } from './received-money';

// Orders go by the day they were placed, and money by the day it moved, so these sheets match a bank statement.

type Texts<Row> = Record<string, (row: Row, label?: OrderLabel) => SheetValue>;
type Amounts<Row> = Record<string, (row: Row) => Paise>;

const ABOUT: Texts<unknown> = {
  Order: (_, label) => label?.number ?? 'On no order',
  Buyer: (_, label) => label?.buyer,
  Invoice: (_, label) => label?.invoices,
};

export function placedIn({ from, until }: Span): ReturnType<typeof orders> {
  return orders().where('created_at', '>=', from).where('created_at', '<', until);
}

function sheetOf<Row>(
  name: string,
  labelled: AsyncIterable<[Row, OrderLabel | undefined]>,
  texts: Texts<Row>,
  amounts: Amounts<Row>,
): Sheet {
  const [cells, sums] = [Object.values(texts), Object.values(amounts)];
  async function* rows(): AsyncGenerator<SheetValue[]> {
    for await (const [row, label] of labelled)
      yield [...cells.map((cell) => cell(row, label)), ...sums.map((of) => ({ paise: of(row) }))];
  }
  const columns = Object.keys({ ...texts, ...amounts }).map((head) => ({ head }));
  return { name, columns, rows: rows(), totals: sums.length };
}

function timeOf(time: StoredTime | null): Date | null {
  return time === null ? null : new Date(time);
}

export async function ordersSheet(span: Span): Promise<Sheet> {
  const hasCodFee = Boolean(await placedIn(span).where('cod_fee', '>', 0).first('id'));
  return sheetOf(
    'Orders',
    withLabels(inBatches(placedIn(span).orderBy('serial'), orders), ({ id }) => id),
    {
      Placed: (order) => timeOf(order.created_at),
      ...ABOUT,
      State: (order) => order.state,
      Status: (order) => order.status,
      Payment: (order) => order.payment_status,
      Method: (order) => order.payment_method,
    },
    {
      Goods: (order) => order.goods_total,
      Delivery: (order) => order.delivery_fee - order.cod_fee,
      Total: (order) => order.total,
      'Discount given': (order) => order.discount_total,
      Credited: (order) => order.credited,
      Sales: (order) => order.sales,
      'Balance due': (order) => order.balance_due,
      ...(hasCodFee && { 'COD fee': (order: OrderRow) => order.cod_fee }),
    },
  );
}

export function paymentsSheet(span: Span): Sheet {
  return sheetOf(
    'Payments',
    receivedIn(span),
    {
      Received: (payment) => timeOf(payment.paid_at),
      ...ABOUT,
      Through: (payment) => payment.provider,
      Method: (payment) => payment.method,
      Reference: (payment) => payment.provider_payment_id,
      'Gateway’s order': (payment) => payment.provider_order_id,
    },
    { Amount: (payment) => payment.amount },
  );
}

export function refundsSheet(span: Span): Sheet {
  return sheetOf(
    'Refunds',
    withLabels(refundsIn(span), ({ reference }) => reference),
    {
      Decided: (refund) => timeOf(refund.created_at),
      Paid: (refund) => timeOf(refund.paid_at),
      ...ABOUT,
      'Credit note': ({ id }, label) => label?.creditNotesOf(id),
      Through: (refund) => refund.provider,
      Reference: (refund) => refund.provider_refund_id,
      'Payment’s reference': (refund) => refund.provider_payment_id,
      Reason: (refund) => refund.reason,
    },
    {
      Amount: (refund) => refund.amount,
      'Paid out this month': (refund) => (isInSpan(refund.paid_at, span) ? refund.amount : 0),
    },
  );
}
