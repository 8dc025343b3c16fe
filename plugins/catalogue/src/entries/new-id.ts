import { formatMessage } from '@porunai/domain/i18n/messages';
import { host } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import { findOne, uidOf } from './repository';
import type { ContentType } from './stored';

/** The id that a form of the CMS chose for its new entry. A form that is sent twice so can't make two. */
export async function chosenId(type: ContentType): Promise<string | undefined> {
  const id = host().requestContext.get()?.query.newId;
  if (typeof id !== 'string' || !/^[a-z\d]{24}$/.test(id)) return undefined;
  if (await findOne(type, id))
    throw new ApiError(409, 'ALREADY_SAVED', formatMessage('content.savedAlready'));
  return id;
}

/** After the write, because Strapi gives a duplicate an id of its own whatever it is sent. */
export async function giveId(type: ContentType, made: { documentId?: string }, id: string): Promise<void> {
  await host()
    .db.query(uidOf(type))
    .updateMany({ where: { documentId: made.documentId }, data: { documentId: id } });
  made.documentId = id;
}
