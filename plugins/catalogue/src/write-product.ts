import { slugOf } from '@porunai/domain/identifiers';
import { productFaults, RESERVED_SLUGS } from '@porunai/domain/product-rules';
import { say } from '@porunai/domain/sentences';
import { noteChange } from '@porunai/kit/changes';
import { host } from '@porunai/kit/host';
import { errors } from '@strapi/utils';
import { findProducts, isSlugTaken, PRODUCT, type StoredProduct } from './content';
import { settleSkus } from './skus';
import { validationError, type Write } from './write';

async function freeSlug(wanted: string, ownId: string | undefined): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? wanted : `${wanted}-${attempt}`;
    if (!RESERVED_SLUGS.includes(slug) && !(await isSlugTaken(slug, ownId))) return slug;
  }
}

/** The slug that was typed or kept. With none, or with only the one that a duplicate inherits, it comes from the name. */
async function slugFor({ action, params }: Write, source: StoredProduct | undefined): Promise<string> {
  const { name, slug } = { ...source, ...params.data };
  if (slug && !(action === 'clone' && slug === source?.slug)) return slug;
  return freeSlug(slugOf(name ?? '') || 'product', action === 'update' ? params.documentId : undefined);
}

/** The admin's form sends every field, so one opened before another editor's save would undo their prices and packs. */
function nextRevision({ params }: Write, before: StoredProduct | undefined): number {
  const opened = params.data?.revision;
  if (before && opened && opened !== before.revision) throw new errors.ApplicationError(say('product.stale'));
  return (before?.revision ?? 0) + 1;
}

/** The rules judge the product as saved, not the request, which may carry only some of its fields. A fault undoes the save. */
export async function writeProduct(write: Write): Promise<unknown> {
  const { action, params } = write;
  const [source] = params.documentId ? await findProducts({ documentId: params.documentId }) : [];
  const before = action === 'update' ? source : undefined;
  if (action !== 'delete') {
    params.data = {
      ...params.data,
      slug: await slugFor(write, source),
      revision: nextRevision(write, before),
    };
  }

  const result = await write.run();
  const documentId = result?.documentId;
  if (!documentId) return result;
  await noteChange('catalogue', [documentId]);
  const [saved] = await findProducts({ documentId });
  if (!saved) return result;

  const faults = productFaults(saved);
  if (faults.length > 0) throw validationError(faults);
  await settleSkus(saved, before);

  // Read again, so that the editor's form gets the SKUs.
  const { data: _data, ...selection } = params;
  const entry = await host()
    .documents(PRODUCT)
    .findOne({ ...selection, documentId });
  return action === 'clone' ? { documentId, entries: [entry] } : entry;
}
