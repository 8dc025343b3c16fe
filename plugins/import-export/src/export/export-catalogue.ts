import { findAll } from '@porunai/catalogue/service';
import type { ExportFormat } from '@porunai/domain/api/catalogue/export';
import { stockLevels } from '@porunai/inventory/service';
import { makeWorkbook } from '@porunai/kit/documents/workbook';
import { recordExport, waitingProducts } from '../history';
import { saveSnapshots } from '../merge/snapshots';
import { exportCsv, exportSheet } from './export-file';
import { asExported, exportRows } from './export-rows';

/** Every product, on sale or not, as a file that imports again unchanged. */
export async function exportCatalogue(format: ExportFormat): Promise<Buffer> {
  const waiting = await waitingProducts();
  const products = (await findAll('product')).map((product) =>
    asExported(product, waiting.has(product.documentId)),
  );
  const levels = await stockLevels();
  await recordExport(levels);
  const codes = await saveSnapshots(products);
  const rows = products.flatMap((product, at) => exportRows(product, levels, codes[at]));
  return format === 'csv' ? exportCsv(rows) : makeWorkbook([exportSheet(rows)]);
}
