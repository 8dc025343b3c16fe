import { validateProduct, validateStock } from '@porunai/domain/catalogue/rules/product';
import { recordChange } from '@porunai/kit/changes/change-log';
import { assertValid } from '@porunai/kit/http/errors';
import { importedProducts } from '../tables';
import { settleSkus } from './skus';
import { forgetSlugs, rememberSlug, slugFor } from './slugs';
import { applyStockEdits, takeStockEdits } from './stock';
import { keepUnsentTerms } from './terms';
import type { Write, Writer } from './write';

async function remove(write: Write<'product'>): Promise<void> {
  const id = write.source?.documentId ?? '';
  await write.run();
  await forgetSlugs(id);
  await recordChange('catalogue', [id]);
  // They may have been its reviews.
  await recordChange('content', ['testimonial']);
}

export const writeProduct: Writer<'product'> = async (write) => {
  if (write.action === 'delete') return remove(write);
  const { before } = write;
  const sentEdits = takeStockEdits(write.data);
  write.data.slug = await slugFor(write);

  const saved = await write.run();
  if (!saved) return;
  const skus = await settleSkus(saved, before, write.isByProgram);
  if (write.isByProgram) await keepUnsentTerms(write.data, saved, before);
  // A pack that is made to order keeps whatever count it had, for the day when it is counted again.
  const edits = sentEdits.map((edit, index) => (saved.packs[index]?.madeToOrder ? undefined : edit));
  const isNew = skus.map((sku) => !before?.packs.some((pack) => pack.sku === sku));
  assertValid([
    ...validateProduct(saved, Boolean(before?.images?.length)),
    ...validateStock(saved.packs, edits, isNew),
  ]);

  await rememberSlug(saved, before);
  // From now on it is the owner who takes it off sale, and no import that completes it puts it back.
  if (saved.onSale && before && !before.onSale)
    await importedProducts()
      .where({ product_id: saved.documentId, sale: 'waiting' })
      .update({ sale: 'offered' });
  await applyStockEdits(
    saved,
    skus.map((sku, index) => ({ sku, edit: edits[index], isNew: isNew[index] === true })),
    write.actor,
  );
  await recordChange('catalogue', [saved.documentId]);
};
