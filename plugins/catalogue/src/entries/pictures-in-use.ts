import { chunksOf } from '@porunai/domain/chunks';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { host } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import { FILE, guardDeletions } from '@porunai/media/service';
import { findAll, READ_AT_ONCE, uidOf } from './repository';

/** An entry, or a component's row, that holds a picture. */
interface Holder {
  __type: string;
  id: number;
  name?: string | null;
  title?: string | null;
}

const NAMES_SHOWN = 5;

async function nameOf({ __type: model, id, name, title }: Holder): Promise<string> {
  if (model === 'about.picture') return 'About Us';
  if (model === uidOf('brand')) return 'the brand';
  if (model.startsWith('home.')) return 'the home page';
  if (model === 'shop.deal-item') {
    const [deal] = await findAll('deal', { items: { id } });
    return `the deal “${deal?.title ?? title}”`;
  }
  return `the ${model.replace(/.*\./, '')} “${name ?? title}”`;
}

async function describe(file: { name: string; related: Holder[] }): Promise<string> {
  const users = [];
  for (const holder of file.related.slice(0, NAMES_SHOWN)) users.push(await nameOf(holder));
  const others = file.related.length - users.length;
  if (others > 0) users.push(formatMessage('group.more', { count: others }));
  return formatMessage('picture.inUse', { name: file.name, users: [...new Set(users)].join(', ') });
}

/** Its message has a line for each of the first few pictures that are in use. */
async function assertNotInUse(fileIds: number[]): Promise<void> {
  const lines = [];
  let count = 0;
  for (const ids of chunksOf(fileIds, READ_AT_ONCE)) {
    const files: { name: string; related: Holder[] | null }[] = await host()
      .db.query(FILE)
      .findMany({
        where: { id: ids },
        select: ['name'],
        populate: { related: true },
        orderBy: 'id',
      });
    for (const { name, related } of files) {
      if (related?.length && count++ < NAMES_SHOWN) lines.push(await describe({ name, related }));
    }
  }
  if (count > lines.length) lines.push(formatMessage('picture.moreInUse', { count: count - lines.length }));
  if (count > 0) throw new ApiError(409, 'IN_USE', lines.join('\n'));
}

export function guardPicturesInUse(): void {
  guardDeletions(assertNotInUse);
}
