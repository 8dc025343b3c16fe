import type { MessageKey } from '@porunai/domain/i18n/messages';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { host } from '@porunai/kit/host';
import { invalidContent } from '@porunai/kit/http/errors';
import { uidOf } from './repository';

const UNKNOWN = { product: 'product.unknown', collection: 'couponRule.collection' } satisfies Record<
  string,
  MessageKey
>;

/** The ids of the entries that a call's `productIds` or `collectionIds` names by id or slug. */
export async function idsNamed(type: keyof typeof UNKNOWN, handles: string[]): Promise<string[]> {
  const found: { documentId: string; slug: string }[] = await host()
    .db.query(uidOf(type))
    .findMany({
      select: ['documentId', 'slug'],
      where: { $or: [{ documentId: { $in: handles } }, { slug: { $in: handles } }] },
    });
  const ids = handles.map((handle, index) => {
    const entry = found.find(({ documentId, slug }) => handle === documentId || handle === slug);
    if (!entry) throw invalidContent([errorAt([`${type}Ids`, index], UNKNOWN[type])]);
    return entry.documentId;
  });
  return [...new Set(ids)];
}
