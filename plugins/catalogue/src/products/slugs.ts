import { slugOf } from '@porunai/domain/catalogue/slug';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { RESERVED_SLUGS } from '@porunai/domain/catalogue/rules/product';
import { recordChange } from '@porunai/kit/changes/change-log';
import { slugFromName } from '@porunai/kit/documents/name-slug';
import { invalidContent } from '@porunai/kit/http/errors';
import { findAll, findOne } from '../entries/repository';
import type { StoredProduct } from '../entries/stored';
import { oldSlugs } from '../tables';
import type { Write } from '../entries/write';

/** The other product that an address leads to, as its slug, its old slug or its id. */
async function holderOf(slug: string, ownId: string | undefined): Promise<StoredProduct | undefined> {
  const [current] = await findAll('product', { $or: [{ slug }, { documentId: slug }] });
  const holder =
    current ?? (await findOne('product', (await oldSlugs().where({ slug }).first())?.product_id));
  return holder?.documentId === ownId ? undefined : holder;
}

async function freeSlug(wanted: string, ownId: string | undefined): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? wanted : `${wanted}-${attempt}`;
    if (!RESERVED_SLUGS.includes(slug) && !(await holderOf(slug, ownId))) return slug;
  }
}

/** The slug that was typed or kept. With none, or with only the one that a duplicate inherits, it comes from the name. */
export async function slugFor({ action, data, source, before }: Write<'product'>): Promise<string> {
  const { name, slug: sent } = { ...source, ...data };
  const typed = String(sent ?? '').trim();
  if (typed === before?.slug) return typed;
  if (!typed || (action === 'clone' && typed === source?.slug))
    return freeSlug(slugFromName(String(name ?? '')), before?.documentId);

  const slug = slugOf(typed);
  if (!slug || RESERVED_SLUGS.includes(slug)) throw invalidContent([errorAt(['slug'], 'product.slug')]);
  const holder = await holderOf(slug, before?.documentId);
  if (holder) throw invalidContent([errorAt(['slug'], 'product.slugTaken', { name: holder.name ?? '' })]);
  return slug;
}

/** Links that were shared keep working. */
export async function keepOldSlug(saved: StoredProduct, before: StoredProduct | undefined): Promise<void> {
  if (!before?.slug || before.slug === saved.slug) return;
  await oldSlugs().insert({ slug: before.slug, product_id: saved.documentId }).onConflict('slug').merge();
}

export async function deleteOldSlugs(productId: string): Promise<void> {
  await oldSlugs().where({ product_id: productId }).delete();
}

/** The id of the product that each old slug leads to. */
export async function oldSlugOwners(): Promise<Map<string, string>> {
  return new Map((await oldSlugs()).map((row) => [row.slug, row.product_id]));
}

/** Makes another slug lead to a product, unless it already leads somewhere. A new product's own change covers it. */
export async function addSlugRedirect(slug: string, productId: string, isNew: boolean): Promise<void> {
  await oldSlugs().insert({ slug, product_id: productId }).onConflict('slug').ignore();
  if (!isNew) await recordChange('catalogue', [productId]);
}
