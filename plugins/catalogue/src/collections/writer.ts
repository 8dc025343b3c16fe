import { validateCollection } from '@porunai/domain/catalogue/rules/collection';
import { checkedBy } from '../content/writers';
import { giveAddress } from '../entries/addresses';
import { findAll } from '../entries/repository';
import { saveContent } from '../entries/save';
import type { Write, Writer } from '../entries/write';

const checkCollection = checkedBy('collection', validateCollection);

/** A form sends only its changes to a list, and Strapi would take those for a copy's whole list. So they come after the copying. */
async function writeCopy(write: Write<'collection'>): Promise<void> {
  const { products, categories, ...fields } = write.data;
  write.data = fields;
  await checkCollection(write);
  const [copy] = await findAll('collection', { slug: fields.slug });
  await saveContent('collection', copy?.documentId, { products, categories });
}

export const writeCollection: Writer<'collection'> = async (write) => {
  if (write.action !== 'delete') await giveAddress('collection', write);
  await (write.action === 'clone' ? writeCopy(write) : checkCollection(write));
};
