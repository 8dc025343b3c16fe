import { groupBy } from '@porunai/domain/group-by';
import { isInSpan, type Span } from '@porunai/domain/time/month';
import { inBatches } from '@porunai/kit/db/batches';
import { readInParts } from '@porunai/kit/db/database';
import type { Document } from '../queries';
import { documents, lines, type DocumentRow } from '../tables';

export type DocumentQuery = ReturnType<typeof documents>;

export function issuedIn({ from, until }: Span): DocumentQuery {
  return documents().where('issued_at', '>=', from).where('issued_at', '<', until);
}

/** Documents never change, so every reading of this gives the same ones, however many are issued meanwhile. */
export async function issuedSoFar(span: Span): Promise<() => DocumentQuery> {
  const { serial = 0 } = (await documents().orderBy('serial', 'desc').first('serial')) ?? {};
  return () => issuedIn(span).where('serial', '<=', serial);
}

/** With their lines, in the order of issue. */
export async function* eachDocument(chosen: DocumentQuery): AsyncGenerator<Document> {
  for await (const rows of inBatches(chosen.orderBy('serial'), documents)) {
    const ids = rows.map(({ id }) => id);
    const own = groupBy(await lines().whereIn('document_id', ids).orderBy('id'), (line) => line.document_id);
    for (const row of rows) yield Object.assign(row, { lines: own.get(row.id) ?? [] });
  }
}

export function issuedFor(
  references: string[],
): Promise<Pick<DocumentRow, 'serial' | 'reference' | 'issued_at'>[]> {
  return documents().whereIn('reference', references).select('serial', 'reference', 'issued_at');
}

/** Those of these orders that were invoiced in a span. */
export async function invoicedIn(span: Span, references: string[]): Promise<Set<string>> {
  const invoices = await readInParts(references, (some) =>
    documents().whereIn('reference', some).where({ kind: 'invoice' }).select('reference', 'issued_at'),
  );
  const chosen = invoices.filter(({ issued_at }) => isInSpan(issued_at, span));
  return new Set(chosen.map(({ reference }) => reference));
}
