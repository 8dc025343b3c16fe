import { lockAccount } from '@porunai/accounts/service';
import { misfilledMessage, snapshotOf, showPack } from '@porunai/catalogue/service';
import type { ChosenLine, SavedLine } from '@porunai/domain/api/customers/cart';
import type { ShownPack } from '@porunai/domain/api/customers/packs';
import { lineKey, quantityLimit, mergedQuantity, maxPurchasable } from '@porunai/domain/orders/cart';
import { toPaise, toRupees, type Paise } from '@porunai/domain/money/paise';
import { MAX_LINES, packName } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { inTransaction } from '@porunai/kit/db/database';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { lines, type LineRow } from './tables';

function served(row: Omit<LineRow, 'id'>): SavedLine {
  const kept = JSON.parse(row.keepsake) as ShownPack;
  const pack = showPack({ sku: kept.sku, filling: kept.filling }) ?? kept;
  return {
    ...pack,
    _id: row.line_key,
    userId: row.account_id,
    // The limit may have been lowered since.
    quantity: Math.min(row.quantity, quantityLimit(pack, settings().maxQuantity)),
    addedPrice: toRupees(row.added_price),
  };
}

export async function cartOf(accountId: string): Promise<SavedLine[]> {
  return (await lines().where({ account_id: accountId }).orderBy('id')).map(served);
}

/** Gives `work` the cart by line key, which no other request can change meanwhile. */
function withLockedCart<Result>(
  accountId: string,
  work: (cart: Map<string, SavedLine>) => Promise<Result>,
): Promise<Result> {
  return inTransaction(async () => {
    await lockAccount(accountId);
    return work(new Map((await cartOf(accountId)).map((line) => [line._id, line])));
  });
}

async function save(accountId: string, pack: ShownPack, quantity: number, seen?: Paise): Promise<SavedLine> {
  const row = {
    account_id: accountId,
    line_key: lineKey(pack),
    quantity,
    added_price: seen ?? toPaise(pack.price),
    keepsake: snapshotOf(pack),
  };
  await lines().insert(row).onConflict(['account_id', 'line_key']).merge();
  return served(row);
}

/** A cart holds no stock: this only spares the shopper a refusal at checkout. */
function assertAvailable({ sku, available, ...pack }: ShownPack, quantity: number): void {
  const limit = quantityLimit(pack, settings().maxQuantity);
  const name = packName(pack.name, pack.weight);
  if (quantity > limit)
    throw new ApiError(400, 'OVER_LIMIT', formatMessage('items.overLimit', { limit, name }));
  if (quantity <= available) return;
  const packs = formatMessage(available > 0 ? 'stock.left' : 'stock.none', { name, available });
  throw new ApiError(409, 'OUT_OF_STOCK', formatMessage('stock.short', { packs }), {
    details: [{ sku, name, available }],
  });
}

/** Adds to what the cart has of this pack, as many as fit. */
export function addLine(accountId: string, choice: ChosenLine): Promise<SavedLine> {
  const { quantity, addedPrice } = choice;
  return withLockedCart(accountId, (cart) => {
    const pack = showPack(choice);
    if (!pack) {
      const details = [{ index: 0, sku: choice.sku }];
      throw new ApiError(400, 'UNKNOWN_PACK', misfilledMessage(choice) ?? formatMessage('product.notFound'), {
        details,
      });
    }
    if (pack.isUnfilled)
      throw new ApiError(
        400,
        'BOX_UNFILLED',
        formatMessage('items.unfilled', { name: packName(pack.name, pack.weight) }),
      );
    assertAvailable(pack, quantity);
    const held = cart.get(lineKey(pack))?.quantity ?? 0;
    if (!held && cart.size >= MAX_LINES) throw new ApiError(400, 'OVER_LIMIT', formatMessage('cart.full'));
    const most = maxPurchasable(pack, settings().maxQuantity);
    return save(accountId, pack, Math.min(held + quantity, most), addedPrice);
  });
}

export function setQuantity(accountId: string, key: string, quantity: number): Promise<SavedLine> {
  return withLockedCart(accountId, async (cart) => {
    const line = cart.get(key);
    if (!line) throw notFound('cart.noLine');
    // Fewer is always allowed, even while that is still more than there are.
    if (quantity > line.quantity) assertAvailable(line, quantity);
    await lines().where({ account_id: accountId, line_key: key }).update({ quantity });
    return { ...line, quantity };
  });
}

/** Gives how many lines went. Without `keys`, all do. */
export function removeLines(accountId: string, keys?: string[]): Promise<number> {
  return withLockedCart(accountId, async (cart) =>
    lines()
      .where({ account_id: accountId })
      .whereIn('line_key', keys ?? [...cart.keys()])
      .delete(),
  );
}

/** Safe to repeat. What isn't on sale, or finds the cart full, is left out and stays with the browser. */
export function mergeLines(accountId: string, guests: ChosenLine[]): Promise<SavedLine[]> {
  return withLockedCart(accountId, async (cart) => {
    for (const guest of guests) {
      const pack = showPack(guest);
      const held = pack && cart.get(lineKey(pack));
      if (!pack || pack.isUnfilled || (!held && cart.size >= MAX_LINES)) continue;
      const most = maxPurchasable(pack, settings().maxQuantity);
      const quantity = mergedQuantity(guest.quantity, held?.quantity ?? 0, most);
      cart.set(lineKey(pack), await save(accountId, pack, quantity, guest.addedPrice));
    }
    return [...cart.values()];
  });
}
