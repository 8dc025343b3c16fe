import { groupBy } from '@porunai/domain/group-by';
import type { Span } from '@porunai/domain/time/month';
import { inBatches } from '@porunai/kit/db/batches';
import type { Document } from '../queries';
import { documents, lines } from '../tables';

const MANY_DOCUMENTS = 2000;

export type DocumentQuery = ReturnType<typeof documents>;

export function issuedIn({ from, until }: Span): DocumentQuery {
  return documents().where('issued_at', '>=', from).where('issued_at', '<', until);
}

/** Whether summing them would keep shoppers waiting. */
export async function hasManyDocuments(span: Span): Promise<boolean> {
  return Boolean(await issuedIn(span).offset(MANY_DOCUMENTS).first('issued_at'));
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

/** The orders invoiced in a span, as a query for their ids. */
export function invoicedIn(span: Span): DocumentQuery {
  return issuedIn(span).where({ kind: 'invoice' }).select('reference') as DocumentQuery;
}
