import { validateProduct, validateStock } from '@porunai/domain/catalogue/rules/product';
import { recordChange } from '@porunai/kit/changes/change-log';
import { settings } from '@porunai/kit/config/settings';
import { assertValid } from '@porunai/kit/http/errors';

import { boxErrors } from '../boxes/saving';
import { importedKey } from '../read-model/change-keys';
import { takenBarcodes, tidyBarcodes } from './barcodes';
import { assignSkus } from './skus';
import { deleteOldSlugs, keepOldSlug, slugFor } from './slugs';
import { applyStockEdits, takeStockEdits } from './stock-edits';
import { keepUnsentTerms } from './pack-terms';
import type { Write, Writer } from '../entries/write';

const putOnSaleListeners: ((productId: string) => Promise<void>)[] = [];

/** The listener runs in the transaction that puts an existing product on sale. */
export function onPutOnSale(listener: (productId: string) => Promise<void>): void {
  putOnSaleListeners.push(listener);
}

async function remove(write: Write<'product'>): Promise<void> {
  const id = write.source?.documentId ?? '';
  await write.run();
  await deleteOldSlugs(id);
  await recordChange('catalogue', [id]);
  // They may have been its reviews.
  await recordChange('content', ['testimonial']);
}

export const writeProduct: Writer<'product'> = async (write) => {
  if (write.action === 'delete') return remove(write);
  const { before } = write;
  const sentEdits = takeStockEdits(write.data);
  tidyBarcodes(write.data);
  write.data.slug = await slugFor(write);

  const saved = await write.run();
  if (!saved) return;
  const skus = await assignSkus(saved, before, write.isProgrammatic);
  if (write.isProgrammatic) await keepUnsentTerms(write.data, saved, before);
  // A pack that is made to order, or is a box, keeps whatever count it had, for the day when it is counted again.
  const edits = sentEdits.map((edit, index) =>
    saved.packs[index]?.madeToOrder || saved.packs[index]?.box ? undefined : edit,
  );
  const isNew = skus.map((sku) => !before?.packs.some((pack) => pack.sku === sku));
  assertValid([
    ...validateProduct(saved, settings(), before),
    ...validateStock(saved.packs, edits, isNew),
    ...(await takenBarcodes(saved, before)),
  ]);
  // A file may list a box before its contents. Until they are on sale, it is sold out.
  if (!write.isImport) assertValid(await boxErrors(saved, before));

  await keepOldSlug(saved, before);
  if (saved.onSale && before && !before.onSale)
    for (const listener of putOnSaleListeners) await listener(saved.documentId);
  await applyStockEdits(
    saved,
    skus.map((sku, index) => ({ sku, edit: edits[index], isNew: isNew[index] === true })),
    write.actor,
  );
  const isImported = write.isImport && !before;
  await recordChange('catalogue', [isImported ? importedKey(saved.documentId) : saved.documentId]);
};
