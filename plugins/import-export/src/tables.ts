import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

// The catalogue's migration 004-imports makes the tables that bear its name.

/**
 * What the last import wanted of a product. `waiting`: to sell it, once it is complete. `offered` and `draft`:
 * to sell it, or not to; a file that only says the same again leaves the owner's later choice alone.
 */
export type SaleIntent = 'waiting' | 'offered' | 'draft';

export interface ImportedProductRow {
  product_id: string;
  /** Its handle in the shop that it came from. */
  handle: string | null;
  sale: SaleIntent | null;
}

export const importedProducts = tableOf<ImportedProductRow>('catalogue_imported_products');

/** The last stock figure that a file gave a pack, and the level at export that stood beside it. */
export interface ImportedStockRow {
  sku: string;
  figure: number;
  exported_figure: number | null;
}

export const importedStock = tableOf<ImportedStockRow>('catalogue_imported_stock');

/** The levels that recent exports showed, by which a row of one is known even without its level at export. */
export const exportedStock = tableOf<{ sku: string; figure: number; exported_at: StoredTime }>(
  'catalogue_exported_stock',
);

/** A seller's own code, in lower case, for a pack that has another SKU here. */
export const skuAliases = tableOf<{ alias: string; sku: string }>('catalogue_sku_aliases');

/** The library file made from a picture, which is known by the hash of its bytes or of its address. */
export const importedPictures = tableOf<{ source: string; file_id: number }>('catalogue_imported_pictures');

/** The one row that says how the latest import stands. Whoever's token it holds may write. */
export interface ImportLockRow {
  id: number;
  token: string;
  state: 'none' | 'running' | 'finished' | 'interrupted';
  file_name: string;
  done: number;
  total: number;
  started_at: StoredTime | null;
  seen_at: StoredTime | null;
}

export const importLock = tableOf<ImportLockRow>('catalogue_import_turn');

/** What an export said of one product. Exports that say the same of it share the row. A product that was added to an export has one too. */
export interface SnapshotRow {
  code: string;
  product_id: string;
  slug: string;
  /** `Digests`, as JSON. */
  cells: string;
  /** `ImportedCells`, as JSON. */
  imported: string | null;
  exported_at: StoredTime;
}

export const exportSnapshots = tableOf<SnapshotRow>('import_export_snapshots');

export const migrations: Migrations = {
  '001-export-snapshots': async ({ schema }) => {
    await schema.createTable('import_export_snapshots', (table) => {
      table.text('code').primary();
      for (const fact of ['product_id', 'slug', 'cells']) table.text(fact).notNullable();
      table.text('imported');
      time(table, 'exported_at').notNullable();
      table.index('slug');
    });
  },
};
