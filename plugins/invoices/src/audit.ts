import { groupBy } from '@porunai/domain/group-by';
import { documentNumber } from '@porunai/domain/money/invoicing';
import type { Paise } from '@porunai/domain/money/paise';
import { addUp, TAX_PARTS } from '@porunai/domain/money/tax';
import { withLines, type Document } from './queries';
import { documents } from './tables';

function* faultsOf(document: Document, all: Document[]): Generator<string> {
  const sums = addUp(document.lines);
  if (TAX_PARTS.some((part) => sums[part] !== document[part]))
    yield `${document.number} is not the sum of its lines.`;
  const credits = groupBy(
    all.filter((note) => note.invoice_number === document.number).flatMap((note) => note.lines),
    (line) => line.line_id,
  );
  for (const line of document.lines) {
    const credited = addUp(credits.get(line.line_id) ?? []);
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

/** For each line of these orders, what its invoices less its credit notes come to. */
export async function invoicedByLine(references: string[]): Promise<Map<string, Paise>> {
  const net = new Map<string, Paise>();
  for (const { kind, lines } of await withLines(documents().whereIn('reference', references)))
    for (const { line_id, total } of lines)
      net.set(line_id, (net.get(line_id) ?? 0) + (kind === 'invoice' ? total : -total));
  return net;
}
