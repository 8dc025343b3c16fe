import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { StoredProduct } from '@porunai/catalogue/service';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { exportSnapshots, type SnapshotRow } from '../tables';
import { digestsOf, type Digests } from './cells';

// What each export said of each product. They are kept for good, since a file can come back after any time.

const ROWS_AT_ONCE = 200;

/** The cells that imports of this very export have written, and the product's revision after the last of them. */
export interface ImportedCells {
  revision: number | null;
  cells: Digests;
}

export interface Snapshot {
  code: string;
  productId: string;
  slug: string;
  cells: Digests;
  imported?: ImportedCells;
}

function rowOf(product: StoredProduct): SnapshotRow {
  const cells = JSON.stringify(digestsOf(product));
  const hash = createHash('sha256')
    .update(`${product.documentId} ${product.revision} ${cells}`)
    .digest('hex');
  // A letter at each end, so that no spreadsheet takes it for a number, or counts it up when it is dragged down.
  const code = `X${hash.slice(0, 14).toUpperCase()}X`;
  return {
    code,
    product_id: product.documentId,
    slug: product.slug ?? '',
    cells,
    imported: null,
    exported_at: now(),
  };
}

/** Gives each product's export code. */
export async function saveSnapshots(products: StoredProduct[]): Promise<string[]> {
  const codes: string[] = [];
  for (let at = 0; at < products.length; at += ROWS_AT_ONCE) {
    const rows = products.slice(at, at + ROWS_AT_ONCE).map(rowOf);
    await inTransaction(async () => {
      await exportSnapshots().insert(rows).onConflict('code').merge(['exported_at']);
    });
    codes.push(...rows.map(({ code }) => code));
    await setImmediate();
  }
  return codes;
}

/** Those of one slug come latest first. */
export async function findSnapshots(by: 'code' | 'slug', values: string[]): Promise<Snapshot[]> {
  const wanted = [...new Set(values)];
  const snapshots: Snapshot[] = [];
  for (let at = 0; at < wanted.length; at += ROWS_AT_ONCE) {
    const rows = await exportSnapshots()
      .whereIn(by, wanted.slice(at, at + ROWS_AT_ONCE))
      .orderBy('exported_at', 'desc');
    for (const { code, product_id: productId, slug, cells, imported } of rows)
      snapshots.push({
        code,
        productId,
        slug,
        cells: JSON.parse(cells),
        imported: JSON.parse(imported ?? 'null') ?? undefined,
      });
    await setImmediate();
  }
  return snapshots;
}

/** In the transaction that writes those cells. */
export async function recordImportedCells(code: string, imported: ImportedCells): Promise<void> {
  await exportSnapshots()
    .where({ code })
    .update({ imported: JSON.stringify(imported) });
}
