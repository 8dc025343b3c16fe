import { setImmediate } from 'node:timers/promises';
import type { CatalogueCounts, LowPack } from '@porunai/domain/api/shop/panel';
import { packLabel } from '@porunai/domain/catalogue/pack';
import { host } from '@porunai/kit/host';
import { route, type Route } from '@porunai/kit/http/routes';
import { settings } from '@porunai/kit/config/settings';
import { allGroups, allListings, findListing, quantityOf } from '../read-model/products';
import { READ_AT_ONCE, uidOf } from '../entries/repository';

// What the admin's panel shows of the catalogue.

export async function catalogueCounts(): Promise<CatalogueCounts> {
  return {
    products: await host().db.query(uidOf('product')).count(),
    onSale: allListings().length,
    categories: allGroups('category').length,
    districts: allGroups('district').length,
  };
}

/** The name and category of those of these products that still exist, on sale or not. */
export async function productLabels(
  ids: string[],
): Promise<Map<string, { name: string; category?: string }>> {
  const labels = new Map<string, { name: string; category?: string }>();
  const offSale: string[] = [];
  for (const id of ids) {
    const facts = findListing(id)?.facts;
    if (facts?._id === id) labels.set(id, { name: facts.name, category: facts.category || undefined });
    else offSale.push(id);
  }
  for (let at = 0; at < offSale.length; at += READ_AT_ONCE) {
    const products: { documentId: string; name: string; category: { name: string } | null }[] = await host()
      .db.query(uidOf('product'))
      .findMany({
        select: ['documentId', 'name'],
        populate: { category: { select: ['name'] } },
        where: { documentId: { $in: offSale.slice(at, at + READ_AT_ONCE) } },
      });
    for (const { documentId, name, category } of products)
      labels.set(documentId, { name, category: category?.name });
    await setImmediate();
  }
  return labels;
}

/** True until everything on sale is marked as not food, so also for a shop that has nothing yet. */
export function sellsFood(): boolean {
  const listings = allListings();
  return listings.length === 0 || listings.some(({ notes }) => notes.diet !== 'Not food');
}

/** The rate of each product on sale that has one of its own. */
export function gstRatesOnSale(): { name: string; percent: number }[] {
  return allListings().flatMap(({ facts: { name }, notes: { gstPercent } }) =>
    gstPercent === null ? [] : { name, percent: gstPercent },
  );
}

/** How many policy pages someone has saved in the CMS. */
export function policiesEdited(): Promise<number> {
  return host()
    .db.query(uidOf('policy'))
    .count({ where: { updatedBy: { id: { $notNull: true } } } });
}

/** The packs on sale that are running out, the emptiest first. */
export function lowPacks(): LowPack[] {
  const { lowStockAt } = settings();
  return allListings()
    .flatMap(({ facts: { name }, packs }) =>
      packs
        .filter(({ sku, madeToOrder, box }) => !madeToOrder && !box && quantityOf(sku) <= lowStockAt)
        .map((pack) => ({ sku: pack.sku, name, weight: packLabel(pack), quantity: quantityOf(pack.sku) })),
    )
    .sort((a, b) => a.quantity - b.quantity);
}

export const dashboardRoutes: Route[] = [
  route('GET /api/admin/low-stock', ({ input: { page, limit } }) => {
    const packs = lowPacks();
    return {
      packs: packs.slice((page - 1) * limit, page * limit),
      total: packs.length,
      lowStockAt: settings().lowStockAt,
    };
  }),
];
