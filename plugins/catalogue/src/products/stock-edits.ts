import { kindOf, packLabel, packName } from '@porunai/domain/catalogue/pack';
import { toPaise } from '@porunai/domain/money/paise';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { isStockLevel, type StockEdit } from '@porunai/domain/catalogue/rules/product';
import { changeStock, lockedLevels, type Actor } from '@porunai/inventory/service';
import { invalidContent } from '@porunai/kit/http/errors';
import type { StoredProduct } from '../entries/stored';

interface PackEdit {
  sku: string;
  edit: StockEdit | undefined;
  isNew: boolean;
}

/** Takes each pack's stock edit out of a save. If stock were stored with the product, an old form would bring sold packs back. */
export function takeStockEdits(data: Record<string, unknown>): (StockEdit | undefined)[] {
  if (!Array.isArray(data.packs)) return [];
  return data.packs.map((pack: { stock?: unknown } | null) => {
    const edit = pack?.stock;
    if (pack) pack.stock = null;
    if (edit === null || edit === undefined) return undefined;
    // Anything but an edit is a quantity that is no number.
    return typeof edit === 'object' ? edit : { quantity: NaN };
  });
}

function reasonOf({ edit, isNew }: PackEdit): string {
  const typed = typeof edit?.reason === 'string' ? edit.reason.replace(/\s+/g, ' ').trim().slice(0, 200) : '';
  return typed || (isNew ? 'Opening stock' : 'Set while editing the product');
}

/** Sets the levels that were asked for, unless one has moved since the sender saw it. `packs` follow the product's order. */
export async function applyStockEdits(
  product: StoredProduct,
  packs: PackEdit[],
  actor: Actor,
): Promise<void> {
  const edited = packs.filter(({ edit }) => isStockLevel(edit?.quantity));
  const levels = await lockedLevels(edited.map(({ sku }) => sku));

  const moved = packs.flatMap(({ sku, edit, isNew }, index) => {
    const [quantity, expected] = [levels.get(sku), edit?.expectedQuantity];
    if (isNew || quantity === undefined || typeof expected !== 'number' || expected === quantity) return [];
    const kind = kindOf(product.packs[index] ?? {});
    const name = packName(product.name ?? '', kind ? packLabel(kind) : sku);
    return [errorAt(['packs', index, 'stock'], 'stock.moved', { name, quantity, expected })];
  });
  if (moved.length > 0) throw invalidContent(moved, 409, 'STOCK_MOVED');

  for (const pack of edited) {
    const change = Number(pack.edit?.quantity) - (levels.get(pack.sku) ?? 0);
    const recount = {
      price: toPaise(product.packs[packs.indexOf(pack)]?.price ?? 0),
      shelfLifeDays: product.shelfLifeDays,
      isWaste: pack.edit?.isWaste === true || undefined,
    };
    await changeStock(pack.sku, change, { actor, reason: reasonOf(pack), recount });
  }
}
