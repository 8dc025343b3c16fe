import { slugOf } from '@porunai/domain/identifiers';
import { productFaults, RESERVED_SLUGS, type ProductFault } from '@porunai/domain/product-rules';
import { say } from '@porunai/domain/sentences';
import { EVERYTHING, noteChange } from '@porunai/kit/changes';
import { inTransaction } from '@porunai/kit/database';
import { host } from '@porunai/kit/host';
import { errors } from '@strapi/utils';
import {
  CATEGORY,
  DISTRICT,
  FILE,
  findGroups,
  findProducts,
  isSlugTaken,
  lockProduct,
  PRODUCT,
  type StoredProduct,
} from './content';
import { settleSkus } from './skus';

/** One write through Strapi's document service, which every save in the admin goes through. */
interface Write {
  action: 'create' | 'update' | 'clone' | 'delete';
  params: { documentId?: string; data?: { name?: string | null; slug?: string | null } };
  run(): Promise<{ documentId?: string } | null>;
}

const WRITES = ['create', 'update', 'clone', 'delete'];

/** In this shape the admin shows each message under its own field. */
function validationError(faults: ProductFault[]): Error {
  const messages = new Set(faults.map((fault) => fault.message));
  return new errors.ValidationError([...messages].join(' '), {
    errors: faults.map(({ path, message }) => ({ path: path.map(String), message, name: 'ValidationError' })),
  });
}

async function freeSlug(wanted: string, ownId: string | undefined): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? wanted : `${wanted}-${attempt}`;
    if (!RESERVED_SLUGS.includes(slug) && !(await isSlugTaken(slug, ownId))) return slug;
  }
}

async function fillSlug({ action, params }: Write, before: StoredProduct | undefined): Promise<void> {
  const { name, slug } = { ...before, ...params.data };
  if (slug && action !== 'clone') return;
  const wanted = slug || slugOf(name ?? '') || 'product';
  params.data = {
    ...params.data,
    slug: await freeSlug(wanted, action === 'update' ? params.documentId : undefined),
  };
}

/**
 * The rules judge the product as saved, not the request, which may carry only some of its fields.
 * A fault undoes the save.
 */
async function writeProduct(write: Write): Promise<unknown> {
  const { action, params } = write;
  if (params.documentId) await lockProduct(params.documentId);
  const [before] = params.documentId ? await findProducts({ documentId: params.documentId }) : [];
  if (action !== 'delete') await fillSlug(write, before);

  const result = await write.run();
  const documentId = result?.documentId;
  if (!documentId) return result;
  const [saved] = await findProducts({ documentId });
  if (saved) {
    const faults = productFaults(saved);
    if (faults.length > 0) throw validationError(faults);
    await settleSkus(saved, action === 'update' ? (before?.packs ?? []) : []);
  }
  await noteChange('catalogue', [documentId]);
  if (!saved) return result;

  // Read again, so that the editor's form gets the SKUs.
  const { data: _data, ...selection } = params;
  const entry = await host()
    .documents(PRODUCT)
    .findOne({ ...selection, documentId });
  return action === 'clone' ? { documentId, entries: [entry] } : entry;
}

async function refuseIfInUse(uid: typeof CATEGORY | typeof DISTRICT, documentId: string): Promise<void> {
  const users = await findProducts({ [uid === CATEGORY ? 'category' : 'district']: { documentId } });
  if (users.length === 0) return;
  const [group] = await findGroups(uid, { documentId });
  const names = users.slice(0, 5).map((product) => product.name);
  if (users.length > names.length) names.push('…');
  throw new errors.ApplicationError(
    say('group.inUse', { name: group?.name ?? '', products: names.join(', ') }),
  );
}

async function writeGroup(
  uid: typeof CATEGORY | typeof DISTRICT,
  { action, params, run }: Write,
): Promise<unknown> {
  if (action === 'delete' && params.documentId) await refuseIfInUse(uid, params.documentId);
  const result = await run();
  await noteChange('catalogue', [EVERYTHING]);
  return result;
}

/** Puts the shop's rules around every content write, and notes the change in that write's own transaction. */
export function guardContent(): void {
  host().documents.use(({ uid, action, params }, next) => {
    if (!WRITES.includes(action)) return next();
    const write = { action, params, run: next } as Write;
    if (uid === PRODUCT) return inTransaction(() => writeProduct(write)) as ReturnType<typeof next>;
    if (uid === CATEGORY || uid === DISTRICT) {
      return inTransaction(() => writeGroup(uid, write)) as ReturnType<typeof next>;
    }
    return next();
  });

  // The media library goes around the document service.
  const noteMediaChange = (): Promise<void> => inTransaction(() => noteChange('catalogue', [EVERYTHING]));
  host().db.lifecycles.subscribe({
    models: [FILE],
    afterUpdate: noteMediaChange,
    afterDelete: noteMediaChange,
    afterDeleteMany: noteMediaChange,
  });
}
