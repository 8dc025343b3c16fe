import { validateCollection } from '@porunai/domain/catalogue/rules/collection';
import { checkedBy } from '../content/writers';
import { giveAddress } from '../entries/addresses';
import type { Writer } from '../entries/write';

const checkCollection = checkedBy('collection', validateCollection);

export const writeCollection: Writer<'collection'> = async (write) => {
  if (write.action !== 'delete') await giveAddress('collection', write);
  await checkCollection(write);
};
