import { formatPaise, isWholePaise, toPaise, type Paise } from '../../money/paise';
import { errorAt, type ContentError } from '../../validation/content-errors';
import { appliesTo, pricedSize } from '../deal';
import type { PackKind } from '../pack';

export interface DealItemDraft {
  sku: string | null;
  /** In rupees. Null means that it follows the percentage. */
  discountedPrice: number | null;
  /** The size that the price was typed for: see `pricedSize`. */
  pricedFor: string | null;
}

export interface DealDraft {
  discountPercentage: number | null;
  startDate: string | null;
  endDate: string | null;
  items: DealItemDraft[];
}

interface Circumstances {
  /** The deal before this save, unless it is new. */
  before: DealDraft | undefined;
  now: number;
  packOf(sku: string): (PackKind & { listPrice: Paise }) | undefined;
}

function* timeFaults(
  { startDate, endDate }: DealDraft,
  { before, now }: Circumstances,
): Generator<ContentError> {
  if (!endDate) yield errorAt(['endDate'], 'deal.endRequired');
  // A deal that has ended can still be renamed or switched off.
  else if (Date.parse(endDate) <= now && endDate !== before?.endDate)
    yield errorAt(['endDate'], 'deal.endPast');
  else if (startDate && Date.parse(startDate) >= Date.parse(endDate))
    yield errorAt(['startDate'], 'deal.startLate');
}

function* itemFaults({ items }: DealDraft, { before, packOf }: Circumstances): Generator<ContentError> {
  if (items.length === 0) yield errorAt(['items'], 'deal.noItem');
  for (const [index, { sku, discountedPrice: price, pricedFor }] of items.entries()) {
    const pack = sku ? packOf(sku) : undefined;
    // What the catalogue did to an item since it was added is not this save's fault.
    const earlier = before?.items.find((item) => item.sku === sku);
    if (!sku || (!pack && !earlier)) yield errorAt(['items', index, 'sku'], 'deal.pack');
    else if (items.findIndex((item) => item.sku === sku) < index)
      yield errorAt(['items', index, 'sku'], 'deal.twice');

    if (price === null || (price === earlier?.discountedPrice && pricedFor === earlier.pricedFor)) continue;
    const path = ['items', index, 'discountedPrice'];
    if (price < 1 || !isWholePaise(price)) yield errorAt(path, 'deal.price');
    else if (pack && !appliesTo({ discountedPrice: price, pricedFor }, pack))
      yield errorAt(path, 'deal.otherSize', { pricedFor: pricedFor ?? '', size: pricedSize(pack) });
    else if (pack && toPaise(price) > pack.listPrice)
      yield errorAt(path, 'deal.priceAbove', { price: formatPaise(pack.listPrice) });
  }
}

export function validateDeal(deal: DealDraft, circumstances: Circumstances): ContentError[] {
  const percent = deal.discountPercentage ?? 0;
  return [
    ...(percent >= 1 && percent <= 99 ? [] : [errorAt(['discountPercentage'], 'deal.percent')]),
    ...timeFaults(deal, circumstances),
    ...itemFaults(deal, circumstances),
  ];
}
