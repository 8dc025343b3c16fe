import { setImmediate } from 'node:timers/promises';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import {
  exportedStock,
  importedPictures,
  importedProducts,
  importedStock,
  skuAliases,
  type ImportedProductRow,
  type ImportedStockRow,
} from './tables';

// What earlier imports and exports said. By it a file that says the same again undoes nothing that has happened since.

export interface ImportHistory {
  products: Map<string, ImportedProductRow>;
  stock: Map<string, ImportedStockRow>;
  wasExported(sku: string, figure: number): boolean;
  aliases: Map<string, string>;
  pictures: Map<string, number>;
}

const EXPORTS_KEPT_DAYS = 90;
const ROWS_AT_ONCE = 500;

export async function loadHistory(): Promise<ImportHistory> {
  const exported = new Set(
    (await exportedStock().select('sku', 'figure')).map((row) => `${row.sku} ${row.figure}`),
  );
  return {
    products: new Map((await importedProducts()).map((row) => [row.product_id, row])),
    stock: new Map((await importedStock()).map((row) => [row.sku, row])),
    wasExported: (sku, figure) => exported.has(`${sku} ${figure}`),
    aliases: new Map((await skuAliases()).map((row) => [row.alias, row.sku])),
    pictures: new Map((await importedPictures()).map((row) => [row.source, row.file_id])),
  };
}

/** The ids of the products that are off sale only until an import or an editor completes them. */
export async function waitingProducts(): Promise<Set<string>> {
  return new Set(await importedProducts().where({ sale: 'waiting' }).pluck('product_id'));
}

export async function recordExport(levels: Map<string, number>): Promise<void> {
  const rows = [...levels].map(([sku, figure]) => ({ sku, figure, exported_at: now() }));
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    await inTransaction(async () => {
      await exportedStock()
        .insert(rows.slice(at, at + ROWS_AT_ONCE))
        .onConflict(['sku', 'figure'])
        .merge();
    });
    await setImmediate();
  }
  await exportedStock()
    .where('exported_at', '<', secondsFromNow(-EXPORTS_KEPT_DAYS * 86_400))
    .delete();
}

export interface HistoryRows {
  products: ImportedProductRow[];
  stock: ImportedStockRow[];
  aliases: { alias: string; sku: string }[];
}

/** In the transaction that writes what they are about. */
export async function saveHistory({ products, stock, aliases }: HistoryRows): Promise<void> {
  if (products.length > 0) await importedProducts().insert(products).onConflict('product_id').merge();
  if (stock.length > 0) await importedStock().insert(stock).onConflict('sku').merge();
  for (const row of aliases) await skuAliases().insert(row).onConflict('alias').merge();
}

export async function recordPicture(source: string, fileId: number): Promise<void> {
  await importedPictures().insert({ source, file_id: fileId }).onConflict('source').merge();
}

/** From now on it is the owner who takes the product off sale, and no import that completes it puts it back. */
export async function stopWaiting(productId: string): Promise<void> {
  await importedProducts().where({ product_id: productId, sale: 'waiting' }).update({ sale: 'offered' });
}
