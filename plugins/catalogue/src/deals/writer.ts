import { pricedSize } from '@porunai/domain/catalogue/deal';
import { packLabel, packName } from '@porunai/domain/catalogue/pack';
import { validateDeal } from '@porunai/domain/catalogue/rules/deal';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { videoIdOf } from '@porunai/domain/catalogue/video';
import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { assertValid } from '@porunai/kit/http/errors';
import { updateComponentRow } from '../entries/repository';
import type { StoredDealItem } from '../entries/stored';
import type { ListedPack } from '../read-model/listing';
import { listingsWithSkus } from '../products/skus';
import type { Writer } from '../entries/write';

/** A form says which size its editor saw. Without that, a new price is for the pack as it is now. */
function sizeOfPrice(
  { discountedPrice, pricedFor }: StoredDealItem,
  earlier: StoredDealItem | undefined,
  pack: ListedPack | undefined,
): string | null {
  if (discountedPrice === null) return null;
  if (pricedFor) return pricedFor;
  if (discountedPrice === earlier?.discountedPrice) return earlier.pricedFor;
  return pack ? pricedSize(pack) : null;
}

export const writeDeal: Writer<'deal'> = async (write) => {
  const pasted = String(write.data.videoId ?? '').trim();
  if ('videoId' in write.data) write.data.videoId = videoIdOf(pasted);
  const videoErrors = pasted && !write.data.videoId ? [errorAt(['videoId'], 'deal.video')] : [];

  const saved = await write.run();
  await recordChange('content', ['deal']);
  if (!saved) return;

  const listings = await listingsWithSkus(saved.items.map(({ sku }) => sku ?? ''));
  const packOf = (sku: string) => listings.get(sku)?.packs.find((pack) => pack.sku === sku);
  for (const item of saved.items) {
    const [listing, pack] = [listings.get(item.sku ?? ''), packOf(item.sku ?? '')];
    const earlier = write.source?.items.find(({ sku }) => sku === item.sku);
    await updateComponentRow('shop.deal-item', item, {
      title: listing && pack ? packName(listing.facts.name, packLabel(pack)) : item.title,
      pricedFor: sizeOfPrice(item, earlier, pack),
    });
  }
  const circumstances = { before: write.before, now: now().getTime(), packOf };
  assertValid([...validateDeal(saved, circumstances), ...videoErrors]);
};
