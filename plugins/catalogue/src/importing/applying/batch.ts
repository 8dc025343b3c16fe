import { MAX_STOCK, packTitle } from '@porunai/domain/catalogue/pack';
import { changeStock, lockedLevels, stockLevels, type Cause } from '@porunai/inventory/service';
import { recordChange } from '@porunai/kit/changes/change-log';
import { host } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import { uidOf } from '../../stored';
import { oldSlugs } from '../../tables';
import { saveInBulk, type BulkFields } from '../../writing/bulk';
import { tell } from '../import-sentences';
import { remember, type Memories } from '../memory';
import { allPacks } from '../planning/packs';
import type { ProductPlan } from '../planning/plan';
import { savesProduct } from '../planning/product';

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
async function refuseIfEdited(plans: ProductPlan[]): Promise<void> {
  const existing = plans.flatMap(({ target }) => target.before ?? []);
  if (existing.length === 0) return;
  const rows: { id: number; revision: number | null }[] = await host()
    .db.query(uidOf('product'))
    .findMany({ select: ['id', 'revision'], where: { id: existing.map(({ id }) => id) } });
  const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
  const edited = existing.find(({ id, revision }) => revisions.get(id) !== revision);
  if (edited) throw new ApiError(409, 'STALE_FORM', tell('editedMeanwhile', { name: edited.name ?? '' }));
}

async function writeOne(
  plan: ProductPlan,
  levels: Map<string, number>,
  cause: Cause,
  memories: Memories,
): Promise<string> {
  const { before } = plan.target;
  const packs = allPacks(plan);
  const { documentId, skus } = savesProduct(plan)
    ? await saveInBulk(before, fieldsOf(plan), cause.actor)
    : { documentId: before?.documentId ?? '', skus: packs.map(({ after }) => after.sku ?? '') };

  for (const [index, { plan: pack }] of packs.entries()) {
    const sku = skus[index] ?? '';
    if (pack?.figure) memories.stock.push({ sku, ...pack.figure });
    if (pack?.alias) memories.aliases.push({ alias: pack.alias, sku });
    if (!pack?.stock) continue;
    // A new pack of an old product may be one that was removed, and has found its stock again.
    const level = levels.get(sku) ?? (before ? (await stockLevels([sku])).get(sku) : 0) ?? 0;
    const change = pack.stock.figure - (pack.before ? pack.stock.seen : level);
    await changeStock(sku, Math.min(Math.max(change, -level), MAX_STOCK - level), cause);
  }
  if (plan.memory) memories.products.push({ product_id: documentId, ...plan.memory });
  if (plan.otherAddress) {
    await oldSlugs().insert({ slug: plan.otherAddress, product_id: documentId }).onConflict('slug').ignore();
    await recordChange('catalogue', [documentId]);
  }
  return documentId;
}

/** Writes some products and their stock, inside a transaction that holds the catalogue's turn. Gives their ids. */
export async function writeBatch(plans: ProductPlan[], cause: Cause): Promise<string[]> {
  await refuseIfEdited(plans);
  // All at once and in order, as a checkout locks them, so that neither waits on the other for ever.
  const levels = await lockedLevels(
    plans.flatMap(({ packs }) => packs.flatMap(({ before, stock }) => (stock && before?.sku) || [])),
  );
  const memories: Memories = { products: [], stock: [], aliases: [] };
  const ids = [];
  for (const plan of plans) ids.push(await writeOne(plan, levels, cause, memories));
  await remember(memories);
  return ids;
}
