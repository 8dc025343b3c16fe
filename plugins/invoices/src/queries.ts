import type { Order } from '@porunai/domain/api/orders/order';
import { groupBy } from '@porunai/domain/group-by';
import { toRupees } from '@porunai/domain/money/paise';
import { sumOf, type Tax } from '@porunai/domain/money/tax';
import { isoTime, rowsWith } from '@porunai/kit/db/database';
import { documents, lines, type DocumentRow, type LineRow } from './tables';

export type Document = DocumentRow & { lines: LineRow[] };
export type TaxDocuments = Pick<Order, 'invoiceNumber' | 'invoices' | 'tax' | 'creditNotes'>;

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
  const invoices = own.filter(({ kind }) => kind === 'invoice');
  // A change alters the order's total, and so its tax. Other credits leave both as they are.
  const net = (part: keyof Tax): number =>
    sumOf(invoices, (one) => one[part]) - sumOf(own, (one) => (one.cause === 'change' ? one[part] : 0));
  const tax = { taxable: net('taxable'), cgst: net('cgst'), sgst: net('sgst'), igst: net('igst') };
  return {
    invoiceNumber: invoices[0]?.number,
    invoices: invoices.map(({ id, number, total, issued_at }) => ({
      _id: id,
      number,
      total: toRupees(total),
      issuedAt: isoTime(issued_at),
    })),
    tax: invoices[0] && serveTax(tax),
    creditNotes: own
      .filter(({ kind }) => kind === 'credit_note')
      .map((note) => ({
        _id: note.id,
        number: note.number,
        refundId: note.refund_id ?? undefined,
        cause: note.cause ?? 'refund',
        amount: toRupees(note.total),
        tax: serveTax(note),
        issuedAt: isoTime(note.issued_at),
      })),
  };
}

/** Reads the documents of many orders in one query, and gives a way to ask for each one's. */
export async function taxDocumentsOf(references: string[]): Promise<(reference: string) => TaxDocuments> {
  const rows = await rowsWith(documents, 'reference', references, 'serial');
  const grouped = groupBy(rows, (row) => row.reference);
  return (reference) => taxDocumentsAmong(grouped.get(reference) ?? []);
}

export function documentNumbersOf(
  references: string[],
): Promise<Pick<DocumentRow, 'reference' | 'kind' | 'number' | 'refund_id'>[]> {
  return documents()
    .whereIn('reference', references)
    .orderBy('serial')
    .select('reference', 'kind', 'number', 'refund_id');
}

/** What each of an order's documents was issued for: an adjustment's id, or null for its first invoice. */
export async function documentedFor(reference: string): Promise<(string | null)[]> {
  return documents().where({ reference }).pluck('adjustment_id');
}

export async function hasInvoice(reference: string): Promise<boolean> {
  return Boolean(await documents().where({ reference, kind: 'invoice' }).first('id'));
}

/** The order that an invoice's or a credit note's whole number belongs to. */
export async function referenceOfNumber(typed: string): Promise<string | undefined> {
  return (await documents().where({ number: typed.toUpperCase() }).first('reference'))?.reference;
}

/** For each line of these orders, the latest invoice that has its packs. */
export async function invoiceNumbersByLine(references: string[]): Promise<Map<string, string>> {
  const rows: { line_id: string; number: string }[] = await documents()
    .join('invoice_lines', 'document_id', 'invoice_documents.id')
    .where({ kind: 'invoice' })
    .whereIn('reference', references)
    .where('quantity', '>', 0)
    .orderBy('serial')
    .select('line_id', 'number');
  return new Map(rows.map(({ line_id, number }) => [line_id, number]));
}
