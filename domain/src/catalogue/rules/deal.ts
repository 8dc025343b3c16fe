import { formatPaise, isWholePaise, toPaise, type Paise } from '../../money/paise';
import { errorAt, type ContentError } from '../../validation/content-errors';

export interface DealItemDraft {
  sku: string | null;
  /** In rupees. Null means that it follows the percentage. */
  discountedPrice: number | null;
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
  listPriceOf(sku: string): Paise | undefined;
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

function* itemFaults({ items }: DealDraft, { before, listPriceOf }: Circumstances): Generator<ContentError> {
  if (items.length === 0) yield errorAt(['items'], 'deal.noItem');
  for (const [index, { sku, discountedPrice: price }] of items.entries()) {
    const listPrice = sku ? listPriceOf(sku) : undefined;
    // What the catalogue did to an item since it was added is not this save's fault.
    const earlier = before?.items.find((item) => item.sku === sku);
    if (!sku || (listPrice === undefined && !earlier)) yield errorAt(['items', index, 'sku'], 'deal.pack');
    else if (items.findIndex((item) => item.sku === sku) < index)
      yield errorAt(['items', index, 'sku'], 'deal.twice');

    if (price === null || price === earlier?.discountedPrice) continue;
    const path = ['items', index, 'discountedPrice'];
    if (price < 1 || !isWholePaise(price)) yield errorAt(path, 'deal.price');
    else if (listPrice !== undefined && toPaise(price) > listPrice)
      yield errorAt(path, 'deal.priceAbove', { price: formatPaise(listPrice) });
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
