import { setImmediate } from 'node:timers/promises';
import {
  addSlugRedirect,
  bulkSaveProduct,
  firstChangedSinceRead,
  type BulkFields,
} from '@porunai/catalogue/service';
import { MAX_STOCK, packTitle } from '@porunai/domain/catalogue/pack';
import { toPaise } from '@porunai/domain/money/paise';
import { changeStock, lockedLevels, stockLevels, type Cause } from '@porunai/inventory/service';
import { ApiError } from '@porunai/kit/http/errors';
import { importMessage } from '../import/messages';
import { saveHistory, type HistoryRows } from '../history';
import { allPacks } from '../plan/packs';
import type { ProductPlan } from '../plan/plan';
import { savesProduct } from '../plan/product';
import { recordImportedRows } from './imported-cells';

function fieldsOf(plan: ProductPlan): BulkFields {
  const { fields, groups, pictures } = plan;
  return {
    ...fields,
    ...Object.fromEntries(Object.entries(groups).map(([kind, { id }]) => [kind, id])),
    ...(pictures && { images: pictures.flatMap(({ fileId }) => fileId ?? []) }),
    packs: allPacks(plan).map(({ id, after }) => ({ ...after, title: packTitle(after), ...(id && { id }) })),
  };
}

/** A plan was made for a product as it then was. If someone has saved or deleted it since, theirs is the newer word. */
async function assertNotEdited(plans: ProductPlan[]): Promise<void> {
  const edited = await firstChangedSinceRead(plans.flatMap(({ target }) => target.before ?? []));
  if (edited)
    throw new ApiError(409, 'STALE_FORM', importMessage('editedMeanwhile', { name: edited.name ?? '' }));
}

async function writeOne(
  plan: ProductPlan,
  levels: Map<string, number>,
  cause: Cause,
  historyRows: HistoryRows,
): Promise<string> {
  const { before } = plan.target;
  const packs = allPacks(plan);
  const { documentId, skus } = savesProduct(plan)
    ? await bulkSaveProduct(before, fieldsOf(plan), cause.actor)
    : { documentId: before?.documentId ?? '', skus: packs.map(({ after }) => after.sku ?? '') };

  for (const [index, { plan: pack }] of packs.entries()) {
    const sku = skus[index] ?? '';
    if (pack?.figure) historyRows.stock.push({ sku, ...pack.figure });
    if (pack?.alias) historyRows.aliases.push({ alias: pack.alias, sku });
    if (!pack?.stock) continue;
    // A new pack of an old product may be one that was removed, and has found its stock again.
    const level = levels.get(sku) ?? (before ? (await stockLevels([sku])).get(sku) : 0) ?? 0;
    const change = pack.stock.figure - (pack.before ? pack.stock.seen : level);
    const recount = { price: toPaise(pack.after.price ?? 0), shelfLifeDays: before?.shelfLifeDays ?? null };
    await changeStock(sku, Math.min(Math.max(change, -level), MAX_STOCK - level), { ...cause, recount });
  }
  await recordImportedRows(plan, documentId, new Map(packs.map((pack, at) => [pack.plan, skus[at] ?? ''])));
  if (plan.history) historyRows.products.push({ product_id: documentId, ...plan.history });
  if (plan.aliasSlug) await addSlugRedirect(plan.aliasSlug, documentId, !before);
  return documentId;
}

/** Writes some products and their stock, inside a transaction that holds the catalogue's lock. Gives their ids. */
export async function writeBatch(plans: ProductPlan[], cause: Cause): Promise<string[]> {
  await assertNotEdited(plans);
  // All at once and in order, as a checkout locks them, so that neither waits on the other for ever.
  const levels = await lockedLevels(
    plans.flatMap(({ packs }) => packs.flatMap(({ before, stock }) => (stock && before?.sku) || [])),
  );
  const historyRows: HistoryRows = { products: [], stock: [], aliases: [] };
  const ids = [];
  for (const plan of plans) {
    ids.push(await writeOne(plan, levels, cause, historyRows));
    // SQLite answers without letting a request in. Pages need no database, so they need not wait for the commit.
    await setImmediate();
  }
  await saveHistory(historyRows);
  return ids;
}
