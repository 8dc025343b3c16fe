import { barcodeKey } from '@porunai/domain/catalogue/barcode';
import { issueAt } from '../import/messages';
import type { Issue } from '../parse/parsed-file';
import type { Target } from './plan';
import type { ShopState } from './shop-state';

/** Leaves out each barcode that another product has, or that an earlier row gives. Says so of each. */
export function dropTakenBarcodes(targets: Target[], { byBarcode }: ShopState): Issue[] {
  const warnings: Issue[] = [];
  const rows = new Map<string, number>();
  for (const { before, parsed } of targets) {
    for (const pack of parsed.packs) {
      const cell = pack.barcode;
      if (!cell?.value || pack.isRefused) continue;
      const [barcode, key] = [cell.value, barcodeKey(cell.value)];
      const [owner, row] = [byBarcode.get(key), rows.get(key)];
      if (owner && owner !== before)
        warnings.push(issueAt(cell, 'barcodeTaken', { barcode, name: owner.name ?? '' }));
      else if (row) warnings.push(issueAt(cell, 'barcodeTwice', { barcode, row }));
      else rows.set(key, pack.row);
      if (rows.get(key) !== pack.row) delete pack.barcode;
    }
  }
  return warnings;
}
