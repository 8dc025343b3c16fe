import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { StoredProduct } from '@porunai/catalogue/service';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import type { ParsedProduct } from '../parse/parsed-file';
import { exportSnapshots, type SnapshotRow } from '../tables';
import { digestsOf, type Digests } from './cells';

// What each export said of each product. They are kept for good, since a file can come back after any time.

const ROWS_AT_ONCE = 200;

/** What imports of this very export have done to the product. */
export interface ImportedCells {
  /** The product's, after the last of them. */
  revision: number | null;
  /** The cells whose values the shop then still had from them. */
  cells: Digests;
  /** Each cell as the file had it when it last counted, whatever the shop has made of it since. */
  taken?: Digests;
  /** For rows that the owner added: what the shop held after their first import. It stands in for their export. */
  added?: Digests;
  /** The SKU of each such row, by `rowKey`. */
  addedSkus?: Record<string, string>;
}

/** Some rows of a file, and what the export that they came from said of their product. */
export interface Baseline {
  parsed: ParsedProduct;
  snapshot?: Snapshot;
  /** The file has lost its Export code column, and this is the export that fits it best. */
  isGuessed?: boolean;
  /** What a product that was added to the file is found by next time. It has no snapshot until it is imported. */
  addedKey?: string;
}

/** Those of the rows' cells that count, on their way to becoming `ImportedCells`. */
export interface ImportedRows extends Baseline {
  /** The cells that the shop still has from earlier imports. */
  cells: Digests;
}

export interface Snapshot {
  code: string;
  productId: string;
  /** For a product that was added to the file, its `addedKey`. */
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
    for (const { code, product_id: productId, slug, ...row } of rows) {
      const imported: ImportedCells | undefined = JSON.parse(row.imported ?? 'null') ?? undefined;
      const cells = { ...imported?.added, ...JSON.parse(row.cells) };
      snapshots.push({ code, productId, slug, cells, imported });
    }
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

/** No cell of a file gives this code, since those are read in capitals. */
export function addedCode(productId: string): string {
  return `added ${productId}`;
}

/** The same for a product that no export had. */
export async function recordAddedProduct(
  productId: string,
  addedKey: string,
  imported: ImportedCells,
): Promise<void> {
  await exportSnapshots()
    .insert({
      ...{ code: addedCode(productId), product_id: productId, slug: addedKey, cells: '{}' },
      ...{ imported: JSON.stringify(imported), exported_at: now() },
    })
    .onConflict('code')
    .merge();
}
