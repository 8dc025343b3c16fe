import { formatMessage } from '@porunai/domain/i18n/messages';
import { THE_SHOP, type Actor } from '@porunai/inventory/service';
import { inTransaction } from '@porunai/kit/db/database';
import { host } from '@porunai/kit/host';
import { notFound } from '@porunai/kit/http/errors';
import { findOne, uidOf } from './repository';
import type { ContentType, Stored } from './stored';

/** Creates an entry, or with an id updates it, under the same rules as the CMS. A field that is undefined is left alone. */
export function saveContent<Type extends ContentType>(
  type: Type,
  documentId: string | undefined,
  fields: object,
  actor: Actor = THE_SHOP,
): Promise<Stored[Type]> {
  const documents = host().documents(uidOf(type));
  const params = {
    data: Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
    actor,
  };
  return inTransaction(async () => {
    const entry = await (documentId === undefined
      ? documents.create(params)
      : documents.update({ ...params, documentId }));
    const saved = await findOne(type, entry?.documentId);
    if (!saved) throw notFound('content.notFound');
    return saved;
  });
}

export async function deleteContent(
  type: ContentType,
  documentId: string,
): Promise<{ success: true; message: string }> {
  if (!(await findOne(type, documentId))) throw notFound('content.notFound');
  await host().documents(uidOf(type)).delete({ documentId });
  return {
    success: true,
    message: formatMessage('content.deleted', { type: type.charAt(0).toUpperCase() + type.slice(1) }),
  };
}
