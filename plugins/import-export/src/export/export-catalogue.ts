import { findAll } from '@porunai/catalogue/service';
import type { ExportFormat } from '@porunai/domain/api/catalogue/export';
import { stockLevels } from '@porunai/inventory/service';
import { makeWorkbook } from '@porunai/kit/documents/workbook';
import { recordExport, waitingProducts } from '../history';
import { exportCsv, exportSheet } from './export-file';
import { exportRows } from './export-rows';

/** Every product, on sale or not, as a file that imports again unchanged. */
export async function exportCatalogue(format: ExportFormat): Promise<Buffer> {
  const products = await findAll('product');
  const levels = await stockLevels();
  await recordExport(levels);
  // "No" would keep a product that only waits to be completed off sale, when this very file completes it.
  const waiting = await waitingProducts();
  const rows = products.flatMap((product) =>
    exportRows(waiting.has(product.documentId) ? { ...product, onSale: null } : product, levels),
  );
  return format === 'csv' ? exportCsv(rows) : makeWorkbook([exportSheet(rows)]);
}
