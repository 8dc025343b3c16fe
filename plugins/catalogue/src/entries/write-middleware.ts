import type { ContentError } from '@porunai/domain/validation/content-errors';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { THE_SHOP, type Actor } from '@porunai/inventory/service';
import { EVERYTHING, recordChange } from '@porunai/kit/changes/change-log';
import { inTransaction } from '@porunai/kit/db/database';
import { host } from '@porunai/kit/host';
import { invalidContent, notFound, ApiError } from '@porunai/kit/http/errors';
import { FILE } from '@porunai/media/service';
import type { errors } from '@strapi/utils';
import { fileKey, GROUPS } from '../read-model/change-keys';
import { CONTENT_TYPES, findOne, uidOf } from './repository';
import type { ContentType } from './stored';
import { writeBrand } from '../brand/writer';
import { writeCollection } from '../collections/writer';
import { writeHome } from '../home/writer';
import { menuWriters } from '../menus/writers';
import { writePage } from '../pages/writer';
import { writeCoupon } from '../coupons/writer';
import { writeDeal } from '../deals/writer';
import { groupWriter } from '../groups/writer';
import { writeProduct } from '../products/writer';
import { writeRedirect } from '../redirects/writer';
import { contentWriters } from '../content/writers';
import { withCatalogueLock } from './lock';
import { chosenId, giveId } from './new-id';
import type { Write, Writer } from './write';

interface Params {
  documentId?: string;
  data?: Record<string, unknown>;
  /** Set by `saveContent` alone. */
  actor?: Actor;
}

const WRITES = ['create', 'update', 'clone', 'delete'];
const WRITERS: { [Type in ContentType]: Writer<Type> } = {
  product: writeProduct,
  category: groupWriter('category'),
  district: groupWriter('district'),
  deal: writeDeal,
  coupon: writeCoupon,
  redirect: writeRedirect,
  brand: writeBrand,
  page: writePage,
  collection: writeCollection,
  home: writeHome,
  ...menuWriters,
  ...contentWriters,
};

/** Drops what PostgreSQL refuses in a text, and stray spaces in the texts that things are looked up by. */
export function sanitize(value: unknown, field = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => sanitize(item));
  if (typeof value === 'string') {
    const text = value.replace(/[\0\p{Cs}]/gu, '').normalize();
    return ['name', 'variant', 'link', 'imageLink'].includes(field) ? text.replace(/\s+/g, ' ').trim() : text;
  }
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, sanitize(part, name)]));
}

/** By its name: importing the class would load much of Strapi early, with source maps, and for commands that need none of it. */
function isValidationError(error: unknown): error is errors.ValidationError {
  return error instanceof Error && error.name === 'ValidationError' && 'details' in error;
}

/** Strapi checks types and lengths itself. Its findings are passed on as the shop's own are. */
function asApiError(error: unknown): never {
  if (!isValidationError(error)) throw error;
  const { errors: contentErrors } = error.details as { errors?: ContentError[] };
  throw invalidContent(contentErrors?.length ? contentErrors : [{ path: [], message: error.message }]);
}

/** A form sends every field, so one opened before another editor's save would undo their work. */
function nextRevision({ data, before }: Write<ContentType>): number {
  if (before && data.revision && data.revision !== before.revision)
    throw new ApiError(409, 'STALE_FORM', formatMessage('content.stale'));
  return (before?.revision ?? 0) + 1;
}

function currentEditor(): Actor {
  const user: { id: number; email: string } | undefined = host().requestContext.get()?.state.user;
  return user ? { id: `cms:${user.id}`, name: user.email } : THE_SHOP;
}

async function runWrite<Type extends ContentType>(
  type: Type,
  action: Write<Type>['action'],
  params: Params,
  next: () => Promise<{ documentId?: string } | null>,
): Promise<unknown> {
  const { data, actor, ...selection } = params;
  delete params.actor;
  // Strapi would read the entry with all its parts before and after the write, and only the reading below is used.
  if (action === 'update') Reflect.deleteProperty(params, 'populate');
  const source = await findOne(type, params.documentId);
  if (!source && action !== 'create') throw notFound('content.notFound');
  const newId = !actor && (action === 'create' || action === 'clone') ? await chosenId(type) : undefined;

  const outcome: { result?: { documentId?: string } | null } = {};
  const write: Write<Type> = {
    action,
    data: sanitize({ ...data }) as Write<Type>['data'],
    source,
    before: action === 'update' ? source : undefined,
    actor: actor ?? currentEditor(),
    isProgrammatic: actor !== undefined,
    async run() {
      if (action !== 'delete') params.data = write.data;
      outcome.result = await next().catch(asApiError);
      if (newId && outcome.result) await giveId(type, outcome.result, newId);
      return action === 'delete' ? undefined : findOne(type, outcome.result?.documentId);
    },
  };
  write.data.revision = nextRevision(write);
  await WRITERS[type](write);

  const documentId = outcome.result?.documentId;
  if (action === 'delete' || write.isProgrammatic || !documentId) return outcome.result;
  // Read again, so that the editor's form gets what the shop filled in.
  const entry = await host()
    .documents(uidOf(type))
    .findOne({ ...selection, documentId });
  return action === 'clone' ? { documentId, entries: [entry] } : entry;
}

/** Puts the shop's rules around every content write, and notes the change in that write's own transaction. */
export function registerWriteMiddleware(): void {
  host().documents.use(({ uid, action, params }, next) => {
    const type = CONTENT_TYPES.find((each) => uidOf(each) === uid);
    if (!type || !WRITES.includes(action)) return next();
    return withCatalogueLock(() =>
      runWrite(type, action as Write<ContentType>['action'], params as Params, next as () => Promise<null>),
    ) as ReturnType<typeof next>;
  });

  // The media library goes around the document service.
  const recordMediaChange = ({ result: file }: { result?: { id?: number } }): Promise<void> =>
    inTransaction(async () => {
      await recordChange('catalogue', file?.id ? [GROUPS, fileKey(file.id)] : [EVERYTHING]);
      await recordChange('content', [EVERYTHING]);
    });
  host().db.lifecycles.subscribe({
    models: [FILE],
    afterUpdate: recordMediaChange,
    afterDelete: recordMediaChange,
    afterDeleteMany: recordMediaChange,
  });
}
