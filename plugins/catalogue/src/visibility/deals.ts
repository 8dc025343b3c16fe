import type { Visibility, VisibilityNote } from '@porunai/domain/api/catalogue/visibility';
import { appliesTo, DEAL_DEFAULTS, pricedSize } from '@porunai/domain/catalogue/deal';
import { packLabel, packName } from '@porunai/domain/catalogue/pack';
import { formatPaise, formatRupees } from '@porunai/domain/money/paise';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { liveDeals, priceInDeal, priceOf, unendedDeals } from '../deals/pricing';
import type { StoredDeal, StoredDealItem } from '../entries/stored';
import { listingWithSku } from '../read-model/products';
import { homeDeal, offeredItems, packOfItem } from '../read-model/selection';
import { hidden, shown } from './notes';
import { sectionNote } from './site';

function itemNote(deal: StoredDeal, item: StoredDealItem, isLive: boolean): VisibilityNote | undefined {
  const pack = packOfItem(item);
  if (!pack) return { label: 'A pack is left out', reason: `${item.title ?? item.sku} is not on sale.` };
  const name = packName(listingWithSku(pack.sku)?.facts.name ?? '', packLabel(pack));
  if (!appliesTo(item, pack)) {
    return {
      label: 'A pack needs a new price',
      reason: `${name} is left out, because ${formatRupees(item.discountedPrice ?? 0)} was set for ${item.pricedFor}. Give it a price for ${pricedSize(pack)}.`,
    };
  }
  const price = priceInDeal(deal, item, pack);
  if (isLive && priceOf(pack) < price)
    return {
      label: 'A price is not used',
      reason: `${name} costs ${formatPaise(priceOf(pack))} in another deal, and the lower price counts.`,
    };
  if (price < pack.listPrice) return undefined;
  return {
    label: 'A pack has no saving',
    reason: `${name} costs ${formatPaise(price)} without the deal too.`,
  };
}

export function dealVisibility(deal: StoredDeal): Visibility {
  const isThis = ({ documentId }: StoredDeal): boolean => documentId === deal.documentId;
  const isLive = liveDeals().some(isThis);
  const notes = deal.items.flatMap((item) => itemNote(deal, item, isLive) ?? []);

  if (!deal.active) return hidden('Switched off', 'Its prices are not used until you turn Active on.', notes);
  if (!unendedDeals().some(isThis))
    return hidden(
      'Ended',
      `It ended on ${formatIndiaTime(deal.endDate ?? deal.createdAt)}. To run it again, give it a new end.`,
      notes,
    );
  if (!isLive)
    return hidden('Not started', `It starts on ${formatIndiaTime(deal.startDate ?? deal.createdAt)}.`, notes);
  const onHome = homeDeal();
  if (!onHome || offeredItems(deal).length === 0)
    return hidden('Nothing to offer', 'All of its packs are left out.', notes);
  const section = sectionNote('Deal');
  if (section)
    return hidden(
      section.label,
      `${section.reason} This deal’s prices are still shown on its products, and charged.`,
      notes,
    );
  if (!isThis(onHome)) {
    const other = onHome.title || DEAL_DEFAULTS.title;
    return hidden(
      'Hidden by another deal',
      `The home page shows only the deal that ends soonest, which is “${other}”. This deal’s prices are still shown on its products, and charged.`,
      notes,
    );
  }
  return shown(
    ...notes,
    deal.items.some(({ description, descriptionTa }) => description || descriptionTa) && {
      reason: 'The home page does not show the descriptions of a deal’s packs. Only the API gives them.',
    },
  );
}
