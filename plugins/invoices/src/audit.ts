import { documentNumber } from '@porunai/domain/money/invoicing';
import { addUp, TAX_PARTS } from '@porunai/domain/money/tax';
import { withLines, type Document } from './queries';
import { documents } from './tables';

function* faultsOf(document: Document, all: Document[]): Generator<string> {
  const sums = addUp(document.lines);
  if (TAX_PARTS.some((part) => sums[part] !== document[part]))
    yield `${document.number} is not the sum of its lines.`;
  const credits = all.filter((note) => note.invoice_number === document.number).flatMap((note) => note.lines);
  for (const line of document.lines) {
    const credited = addUp(credits.filter(({ line_id }) => line_id === line.line_id));
    if (TAX_PARTS.some((part) => credited[part] > line[part]))
      yield `${document.number} is credited more for pack ${line.sku} than it charged.`;
  }
}

/** Checks the documents of some orders against their own lines, and credit notes against their invoices. */
export async function auditDocuments(references: string[]): Promise<string[]> {
  const all = await withLines(documents().whereIn('reference', references));
  return all.flatMap((document) => [...faultsOf(document, all)]);
}

export async function auditNumbering(): Promise<string[]> {
  const series = await documents()
    .groupBy('prefix', 'year')
    .select('prefix', 'year')
    .min({ first: 'position' })
    .max({ last: 'position' })
    .count<
      { prefix: string; year: number; first: number; last: number; count: number | string }[]
    >({ count: '*' });
  return series.flatMap(({ prefix, year, first, last, count }) => {
    const missing = last - first + 1 - Number(count);
    const [from, to] = [first, last].map((position) => documentNumber(prefix, year, position));
    return missing > 0 ? `Numbers missing between ${from} and ${to}: ${missing}.` : [];
  });
}
