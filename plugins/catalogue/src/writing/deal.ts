import { packLabel, packName } from '@porunai/domain/pack';
import { dealFaults } from '@porunai/domain/rules/deal';
import { faultAt } from '@porunai/domain/rules/fault';
import { videoIdOf } from '@porunai/domain/video';
import { noteChange } from '@porunai/kit/changes';
import { now } from '@porunai/kit/clock';
import { refuseIfAny } from '@porunai/kit/refusal';
import { amendRow } from '../stored';
import { listingsWithSkus } from './skus';
import type { Writer } from './write';

export const writeDeal: Writer<'deal'> = async (write) => {
  const pasted = String(write.data.videoId ?? '').trim();
  if ('videoId' in write.data) write.data.videoId = videoIdOf(pasted);
  const videoFaults = pasted && !write.data.videoId ? [faultAt(['videoId'], 'deal.video')] : [];

  const saved = await write.run();
  await noteChange('content', ['deal']);
  if (!saved) return;

  const listings = await listingsWithSkus(saved.items.map(({ sku }) => sku ?? ''));
  const packOf = (sku: string) => listings.get(sku)?.packs.find((pack) => pack.sku === sku);
  const circumstances = {
    before: write.before,
    now: now().getTime(),
    listPriceOf: (sku: string) => packOf(sku)?.listPrice,
  };
  refuseIfAny([...dealFaults(saved, circumstances), ...videoFaults]);

  for (const item of saved.items) {
    const [listing, pack] = [listings.get(item.sku ?? ''), packOf(item.sku ?? '')];
    if (listing && pack)
      await amendRow('shop.deal-item', item, { title: packName(listing.facts.name, packLabel(pack)) });
  }
};
