import type { StoredPack, StoredProduct } from '@porunai/catalogue/service';
import { IMPORT_FIELDS, IMPORT_HEADINGS, type ImportField } from '@porunai/domain/catalogue/import-fields';
import { toPaise, type Paise } from '@porunai/domain/money/paise';
import { boxCell } from '../cell-formats/box';
import { questionsCell } from '../cell-formats/questions';
import { zonesCell } from '../cell-formats/zones';
import { pictureNames } from '../merge/cells';

export type ExportCell = string | number | { paise: Paise } | null | undefined;
type Naming = 'name' | 'handle' | 'category' | 'district';
type Cells = Partial<Record<ImportField, ExportCell>>;

/** A pack size has its unit with it, and the shop keeps one price, which includes GST. */
const FIELDS = IMPORT_FIELDS.filter((field) => !['unit', 'listPrice', 'includesGst'].includes(field));
export const EXPORT_HEADINGS: string[] = FIELDS.map((field) => IMPORT_HEADINGS[field]);

function yesOrNo(isSo: boolean | null | undefined): string {
  return isSo ? 'Yes' : 'No';
}

/** On every row, so that the sheet can be sorted and filtered by them. */
function namingCells({ name, slug, category, district }: StoredProduct): Record<Naming, ExportCell> {
  return { name, handle: slug, category: category?.name, district: district?.name };
}

/** On a product's first row only, so that there is one place to change each. Most are named as they are stored. */
function productCells(product: StoredProduct): Cells {
  const { onSale, isTrending, gstPercent, images: _images, faqs, zones, ...plain } = product;
  return {
    ...plain,
    ...namingCells(product),
    onSale: onSale === null ? null : yesOrNo(onSale),
    isTrending: yesOrNo(isTrending),
    // A bare 0.05 is what a spreadsheet holds for 5%.
    gstPercent: gstPercent && gstPercent < 1 ? `${gstPercent}%` : gstPercent,
    pictures: pictureNames(product).join(', '),
    faqs: questionsCell(faqs),
    zones: zonesCell(zones),
  };
}

/** 1.250 g could be taken for a thousand, and 1.2500 g can't. */
function amountCell(value: StoredPack['value'], unit: StoredPack['unit']): string {
  return `${value} ${unit}`.replace(/(?<=[1-9]\d*\.\d{3})(?= (g|ml))/, '0');
}

function packCells(pack: StoredPack, level: number | undefined): Cells {
  const { sku, value, unit, variant, price, mrp, barcode, madeToOrder, shippingGrams, maxQuantity } = pack;
  const stock = madeToOrder || pack.box ? undefined : level;
  return {
    ...{ sku, variant, stock, maxQuantity, barcode },
    size: amountCell(value, unit),
    price: price ? { paise: toPaise(price) } : null,
    mrp: mrp ? { paise: toPaise(mrp) } : null,
    box: boxCell(pack.box),
    exportedStock: stock,
    madeToOrder: yesOrNo(madeToOrder),
    shippingGrams: typeof shippingGrams === 'number' ? amountCell(shippingGrams, 'g') : null,
  };
}

/** "No" would keep a product that only waits to be completed off sale, when this very file completes it. */
export function asExported(product: StoredProduct, isWaiting: boolean): StoredProduct {
  return isWaiting ? { ...product, onSale: null } : product;
}

/** A row for each pack, with its own price and never a deal's. */
export function exportRows(
  product: StoredProduct,
  levels: Map<string, number>,
  exportCode?: string,
): ExportCell[][] {
  return product.packs.map((pack, at) => {
    const cells: Cells = {
      ...(at === 0 ? productCells(product) : namingCells(product)),
      ...packCells(pack, levels.get(pack.sku ?? '')),
      exportCode,
    };
    return FIELDS.map((field) => cells[field]);
  });
}
