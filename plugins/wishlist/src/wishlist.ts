import { lockAccount } from '@porunai/accounts/service';
import { snapshotOf, showProduct, showWish } from '@porunai/catalogue/service';
import type { PackChoice, ShownPack } from '@porunai/domain/api/customers/packs';
import type { SavedWish } from '@porunai/domain/api/customers/wishlist';
import { MAX_WISHES } from '@porunai/domain/orders/cart';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { inTransaction } from '@porunai/kit/db/database';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { wishes, type WishRow } from './tables';

function served(row: Omit<WishRow, 'id'>): SavedWish {
  const pack = showWish({ sku: row.sku, productId: row.product_id });
  return {
    ...(pack ?? (JSON.parse(row.keepsake) as ShownPack)),
    _id: row.product_id,
    userId: row.account_id,
  };
}

export async function wishlistOf(accountId: string): Promise<SavedWish[]> {
  return (await wishes().where({ account_id: accountId }).orderBy('id')).map(served);
}

/** Gives `work` the ids of the wishlist's products, which no other request can add to meanwhile. */
function withLockedWishlist<Result>(
  accountId: string,
  work: (held: Set<string>) => Promise<Result>,
): Promise<Result> {
  return inTransaction(async () => {
    await lockAccount(accountId);
    return work(new Set(await wishes().where({ account_id: accountId }).pluck('product_id')));
  });
}

async function save(accountId: string, pack: ShownPack): Promise<SavedWish> {
  const row = {
    account_id: accountId,
    product_id: pack.productId,
    sku: pack.sku,
    keepsake: snapshotOf(pack),
  };
  await wishes().insert(row).onConflict(['account_id', 'product_id']).merge();
  return served(row);
}

/** A product that is there already keeps its place, and takes the pack now chosen. */
export function addWish(accountId: string, choice: PackChoice): Promise<SavedWish> {
  return withLockedWishlist(accountId, (held) => {
    const pack = showProduct(choice);
    if (!pack) {
      const details = [{ index: 0, sku: choice.sku }];
      throw new ApiError(400, 'UNKNOWN_PACK', formatMessage('product.notFound'), { details });
    }
    if (!held.has(pack.productId) && held.size >= MAX_WISHES)
      throw new ApiError(400, 'OVER_LIMIT', formatMessage('wishlist.full'));
    return save(accountId, pack);
  });
}

export async function removeWish(accountId: string, productId: string): Promise<void> {
  if (!(await wishes().where({ account_id: accountId, product_id: productId }).delete()))
    throw notFound('wishlist.noItem');
}

/** Safe to repeat. What isn't on sale, or finds the wishlist full, is left out and stays with the browser. */
export function mergeWishes(accountId: string, guests: PackChoice[]): Promise<SavedWish[]> {
  return withLockedWishlist(accountId, async (held) => {
    for (const guest of guests) {
      const pack = showProduct(guest);
      if (!pack || held.has(pack.productId) || held.size >= MAX_WISHES) continue;
      held.add((await save(accountId, pack)).productId);
    }
    return wishlistOf(accountId);
  });
}
