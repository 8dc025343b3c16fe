import { isResized, PACK_TERMS, PRINTED_FIELDS, type PackDraft } from '@porunai/domain/catalogue/pack';
import { updateComponentRow } from '../entries/repository';
import type { StoredProduct } from '../entries/stored';

/**
 * An API caller's list of packs replaces the one before, and it may know nothing of their terms. So once the SKUs say
 * which pack is which, each gets back those that the caller left out. An MRP and a barcode stay with their size.
 */
export async function keepUnsentTerms(
  data: Record<string, unknown>,
  saved: StoredProduct,
  before: StoredProduct | undefined,
): Promise<void> {
  const sent = data.packs as PackDraft[] | undefined;
  for (const [index, pack] of saved.packs.entries()) {
    const old = before?.packs.find(({ sku }) => sku === pack.sku);
    const kept = old && isResized(old, pack) ? PACK_TERMS : [...PACK_TERMS, ...PRINTED_FIELDS];
    const unsent = kept.filter((term) => sent?.[index]?.[term] === undefined);
    if (old)
      await updateComponentRow(
        'shop.pack',
        pack,
        Object.fromEntries(unsent.map((term) => [term, old[term]])),
      );
  }
}
