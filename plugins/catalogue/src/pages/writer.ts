import { errorAt, requireFields } from '@porunai/domain/validation/content-errors';
import { invalidContent } from '@porunai/kit/http/errors';
import { findByAddress } from '@porunai/media/service';
import { checkedBy } from '../content/writers';
import { giveAddress } from '../entries/addresses';
import type { Write, Writer } from '../entries/write';
import { pictureAddressesIn } from './markdown';

const MAX_PICTURES = 100;

const checkPage = checkedBy('page', (page) => requireFields(page, ['title', 'body'], 'page.required'));

/** Held as a relation, so that the media library knows that they are in use. */
async function picturesIn({ source, data }: Write<'page'>): Promise<number[]> {
  const { body, bodyTa } = { ...source, ...data };
  const addresses = new Set([body, bodyTa].flatMap((text) => pictureAddressesIn(String(text ?? ''))));
  if (addresses.size > MAX_PICTURES)
    throw invalidContent([errorAt(['body'], 'page.tooManyPictures', { limit: MAX_PICTURES })]);
  const ids = new Set<number>();
  for (const address of addresses) {
    const file = await findByAddress(address);
    if (file) ids.add(file.id);
  }
  return [...ids];
}

export const writePage: Writer<'page'> = async (write) => {
  if (write.action !== 'delete') {
    await giveAddress('page', write);
    write.data.pictures = await picturesIn(write);
  }
  await checkPage(write);
};
