import { indiaDay } from '@porunai/domain/delivery/calendar';
import { groupBy } from '@porunai/domain/group-by';
import type { Paise } from '@porunai/domain/money/paise';
import { TAX_PARTS } from '@porunai/domain/money/tax';
import { db } from '@porunai/kit/db/database';
import { documents, lines, type DocumentRow, type LineRow } from '../tables';

// Invoices and credit notes, as reports read them: once each, in the order of issue.

const DOCUMENT_COLUMNS = [
  ...(['serial', 'id', 'kind', 'reference', 'number', 'issued_at', 'part', 'adjustment_id'] as const),
  ...(['seller_gstin', 'seller_address', 'seller_fssai', 'is_composition', 'has_foreign_letters'] as const),
  ...(['layout', 'buyer_gstin', 'recipient_address', 'place_of_supply', 'supply'] as const),
  ...(['total', ...TAX_PARTS] as const),
];
const LINE_COLUMNS = [
  'document_id',
  'sku',
  'name',
  'hsn',
  'rate',
  'rate_from',
  'quantity',
  'discount',
] as const;

export type EntryLine = Pick<LineRow, (typeof LINE_COLUMNS)[number]> & {
  /** After discounts, and without the delivery fee. */
  goods: Paise;
};

export type Entry = Pick<DocumentRow, (typeof DOCUMENT_COLUMNS)[number]> & {
  /** India's. */
  day: string;
  /** It is its order's first invoice. */
  isFirst: boolean;
  lines: EntryLine[];
};

function invoicedLines(ids: string[]): Promise<EntryLine[]> {
  return lines()
    .whereIn('document_id', ids)
    .select<EntryLine[]>(...LINE_COLUMNS, db().raw('total - delivery as goods'));
}

/** A credit note's line has one amount. It comes off the goods, and only what they can't bear off their delivery fee. */
async function creditedLines(ids: string[]): Promise<EntryLine[]> {
  const rows: (EntryLine & { total: Paise; goods_left: Paise | string })[] = await db()(
    'invoice_lines as line',
  )
    .join('invoice_documents as note', 'note.id', 'line.document_id')
    .join('invoice_documents as invoice', 'invoice.number', 'note.invoice_number')
    .join('invoice_lines as sold', { 'sold.document_id': 'invoice.id', 'sold.line_id': 'line.line_id' })
    .whereIn('note.id', ids)
    .select(
      ...[...LINE_COLUMNS, 'total'].map((column) => `line.${column}`),
      db().raw(`sold.total - sold.delivery - (
        select coalesce(sum(credited.total), 0) from invoice_documents earlier
        join invoice_lines credited on credited.document_id = earlier.id and credited.line_id = line.line_id
        where earlier.reference = note.reference and earlier.invoice_number = note.invoice_number
          and earlier.serial < note.serial) as goods_left`),
    );
  return rows.map((row) => ({ ...row, goods: Math.max(0, Math.min(row.total, Number(row.goods_left))) }));
}

/**
 * The next few after one that was read before, or null if the database no longer has that one. A document is stored under
 * the lock on the numbers, so none is ever committed behind a later serial.
 */
export async function entriesAfter(last: Entry | undefined, limit: number): Promise<Entry[] | null> {
  const rows = await documents()
    .where('serial', '>=', last?.serial ?? 0)
    .orderBy('serial')
    .limit(limit + 1)
    .select(DOCUMENT_COLUMNS);
  if (last && rows.shift()?.id !== last.id) return null;
  const read = (kind: Entry['kind'], linesOf: typeof invoicedLines): Promise<EntryLine[]> | [] => {
    const ids = rows.flatMap((row) => (row.kind === kind ? row.id : []));
    return ids.length > 0 ? linesOf(ids) : [];
  };
  const all = [...(await read('invoice', invoicedLines)), ...(await read('credit_note', creditedLines))];
  const own = groupBy(all, (line) => line.document_id);
  return rows.map((row) =>
    Object.assign(row, {
      day: indiaDay(new Date(row.issued_at)),
      isFirst: row.kind === 'invoice' && row.adjustment_id === null && row.part === 1,
      lines: own.get(row.id) ?? [],
    }),
  );
}
