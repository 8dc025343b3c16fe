import { slugOf } from '@porunai/domain/catalogue/slug';
import { collectionPath, pagePath } from '@porunai/domain/pages/links';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { slugFromName } from '@porunai/kit/documents/name-slug';
import { host } from '@porunai/kit/host';
import { invalidContent } from '@porunai/kit/http/errors';
import { redirectMoved } from '../redirects/writer';
import { uidOf } from './repository';
import type { Write } from './write';

// Pages and collections have an address of their own, and all of them are kept in memory.

const MAX_ENTRIES = 500;
/** Another shop's address is kept as it is, underscores too, so that its links go on working. */
const OLD_HANDLE = /^[a-z\d][\w-]{0,99}$/;
const TYPES = {
  page: { nameField: 'title', pathOf: pagePath },
  collection: { nameField: 'name', pathOf: collectionPath },
};
type Addressed = keyof typeof TYPES;

/** The last part of a pasted address, or all that was typed. */
function typedSlug(sent: unknown): string {
  return String(sent ?? '')
    .trim()
    .toLowerCase()
    .replace(/^.*\/(pages|collections)\/|[?#].*$/g, '');
}

/** Gives an entry that is being saved its slug: the one that was typed or kept, or else a free one from its name. */
export async function giveAddress(type: Addressed, write: Write<Addressed>): Promise<void> {
  const { action, data, source, before } = write;
  const { nameField, pathOf } = TYPES[type];
  const fields: Record<string, unknown> = { ...source, ...data };
  const rows: Record<string, string>[] = await host()
    .db.query(uidOf(type))
    .findMany({ select: ['slug', nameField], where: before ? { id: { $ne: before.id } } : {} });
  const others = new Map(rows.map((row) => [row.slug, row[nameField] ?? '']));
  if (!before && others.size >= MAX_ENTRIES)
    throw invalidContent([errorAt([nameField], 'page.tooMany', { limit: MAX_ENTRIES })]);

  const typed = action === 'clone' && fields.slug === source?.slug ? '' : typedSlug(fields.slug);
  const wanted = typed
    ? (OLD_HANDLE.exec(typed)?.[0] ?? slugOf(typed))
    : slugFromName(String(fields[nameField] ?? ''), type);
  if (!wanted) throw invalidContent([errorAt(['slug'], 'product.slug')]);
  if (typed && others.has(wanted))
    throw invalidContent([errorAt(['slug'], 'product.slugTaken', { name: others.get(wanted) ?? '' })]);
  let slug = wanted;
  for (let attempt = 2; others.has(slug); attempt++) slug = `${wanted}-${attempt}`;
  data.slug = slug;
  if (before && before.slug !== slug)
    await redirectMoved(pathOf(before.slug), pathOf(slug), { wasShown: Boolean(before.isShown) });
}
