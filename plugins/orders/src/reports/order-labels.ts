import { groupBy } from '@porunai/domain/group-by';
import { documentNumbersOf } from '@porunai/invoices/service';
import { orders } from '../tables';

/** What an accountant knows an order by. Money in suspense has none. */
export interface OrderLabel {
  number: string;
  buyer: string;
  invoices: string;
  creditNotesOf(refundId: string): string;
}

export async function* withLabels<Row>(
  batches: AsyncIterable<Row[]>,
  orderIdOf: (row: Row) => string,
): AsyncGenerator<[Row, OrderLabel | undefined]> {
  for await (const rows of batches) {
    const ids = rows.map(orderIdOf);
    const documents = groupBy(await documentNumbersOf(ids), ({ reference }) => reference);
    const labels = new Map<string, OrderLabel>();
    for (const { id, number, buyer_name } of await orders()
      .whereIn('id', ids)
      .select('id', 'number', 'buyer_name')) {
      const numbersOf = (kind: string, refundId: string | null): string =>
        (documents.get(id) ?? [])
          .flatMap((one) => (one.kind === kind && one.refund_id === refundId ? one.number : []))
          .join(', ');
      const creditNotesOf = (refundId: string): string => numbersOf('credit_note', refundId);
      labels.set(id, { number, buyer: buyer_name, invoices: numbersOf('invoice', null), creditNotesOf });
    }
    for (const row of rows) yield [row, labels.get(orderIdOf(row))];
  }
}
