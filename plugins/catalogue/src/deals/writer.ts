import { packLabel, packName } from '@porunai/domain/catalogue/pack';
import { validateDeal } from '@porunai/domain/catalogue/rules/deal';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { videoIdOf } from '@porunai/domain/catalogue/video';
import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { assertValid } from '@porunai/kit/http/errors';
import { updateComponentRow } from '../entries/repository';
import { listingsWithSkus } from '../products/skus';
import type { Writer } from '../entries/write';

export const writeDeal: Writer<'deal'> = async (write) => {
  const pasted = String(write.data.videoId ?? '').trim();
  if ('videoId' in write.data) write.data.videoId = videoIdOf(pasted);
  const videoErrors = pasted && !write.data.videoId ? [errorAt(['videoId'], 'deal.video')] : [];

  const saved = await write.run();
  await recordChange('content', ['deal']);
  if (!saved) return;

  const listings = await listingsWithSkus(saved.items.map(({ sku }) => sku ?? ''));
  const packOf = (sku: string) => listings.get(sku)?.packs.find((pack) => pack.sku === sku);
  const context = {
    before: write.before,
    now: now().getTime(),
    listPriceOf: (sku: string) => packOf(sku)?.listPrice,
  };
  assertValid([...validateDeal(saved, context), ...videoErrors]);

  for (const item of saved.items) {
    const [listing, pack] = [listings.get(item.sku ?? ''), packOf(item.sku ?? '')];
    if (listing && pack)
      await updateComponentRow('shop.deal-item', item, {
        title: packName(listing.facts.name, packLabel(pack)),
      });
  }
};
