import type { Order } from '@porunai/domain/api/orders/orders';
import { toRupees } from '@porunai/domain/money/paise';
import type { Tax } from '@porunai/domain/money/tax';
import { isoTime } from '@porunai/kit/db/database';
import { documents, lines, type DocumentRow, type LineRow } from './tables';

export type Document = DocumentRow & { lines: LineRow[] };
export type TaxDocuments = Pick<Order, 'invoiceNumber' | 'tax' | 'creditNotes'>;

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** The documents that a query finds, with their lines, in the order of issue. */
export async function withLines(query: ReturnType<typeof documents>): Promise<Document[]> {
  const rows = await query.clone().orderBy('serial');
  const all = await lines().whereIn('document_id', query.clone().select('id')).orderBy('id');
  const grouped = groupBy(all, (line) => line.document_id);
  return rows.map((row) => ({ ...row, lines: grouped.get(row.id) ?? [] }));
}

export function serveTax({ taxable, cgst, sgst, igst }: Tax): Tax {
  return { taxable: toRupees(taxable), cgst: toRupees(cgst), sgst: toRupees(sgst), igst: toRupees(igst) };
}

export function taxDocumentsAmong(own: Omit<DocumentRow, 'serial'>[]): TaxDocuments {
  const invoice = own.find(({ kind }) => kind === 'invoice');
  return {
    invoiceNumber: invoice?.number,
    tax: invoice && serveTax(invoice),
    creditNotes: own
      .filter(({ kind }) => kind === 'credit_note')
      .map((note) => ({
        _id: note.id,
        number: note.number,
        refundId: note.refund_id ?? undefined,
        amount: toRupees(note.total),
        tax: serveTax(note),
        issuedAt: isoTime(note.issued_at),
      })),
  };
}

/** Reads the documents of many orders in one query, and gives a way to ask for each one's. */
export async function taxDocumentsOf(references: string[]): Promise<(reference: string) => TaxDocuments> {
  const rows = await documents().whereIn('reference', references).orderBy('serial');
  const grouped = groupBy(rows, (row) => row.reference);
  return (reference) => taxDocumentsAmong(grouped.get(reference) ?? []);
}

export async function hasInvoice(reference: string): Promise<boolean> {
  return Boolean(await documents().where({ reference, kind: 'invoice' }).first('id'));
}

/** The order that an invoice's or a credit note's whole number belongs to. */
export async function referenceOfNumber(typed: string): Promise<string | undefined> {
  return (await documents().where({ number: typed.toUpperCase() }).first('reference'))?.reference;
}
