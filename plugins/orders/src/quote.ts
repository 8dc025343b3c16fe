import { findPackOnSale, localPack, type PackOnSale } from '@porunai/catalogue/service';
import type { Quote, UnknownPacks, WantedItem } from '@porunai/domain/api/orders';
import { formatPaise, MAX_ORDER_TOTAL, servePrice, toRupees, type Paise } from '@porunai/domain/money';
import { priceOrder, type Bound, type Totals } from '@porunai/domain/pricing';
import { say } from '@porunai/domain/sentences';
import { catchUp } from '@porunai/kit/changes';
import { Refusal } from '@porunai/kit/refusal';
import { settings } from '@porunai/kit/settings';
import { openDays } from './calendar';
import { hindrancesTo, localPackName, zonesNoteOf, type Sending } from './hindrances';

export type PricedLine = PackOnSale & { quantity: number };
export type Priced = Totals & Sending & { lines: PricedLine[] };

export interface Wanted {
  items: WantedItem[];
  to: Bound;
  pin: string | null;
  /** The limit on a pack and the pause don't bind the admin. */
  isByAdmin: boolean;
}

/** One line per pack, however the items were split or named. */
function linesFor(items: WantedItem[]): PricedLine[] {
  const lines = new Map<string, PricedLine>();
  const unknown: UnknownPacks = [];
  for (const [index, item] of items.entries()) {
    const pack = findPackOnSale(item);
    if (pack)
      lines.set(pack.sku, { ...pack, quantity: item.quantity + (lines.get(pack.sku)?.quantity ?? 0) });
    else unknown.push({ index, sku: item.sku });
  }
  if (unknown.length > 0) throw new Refusal(400, 'UNKNOWN_PACK', say('items.unknown'), { details: unknown });
  return [...lines.values()];
}

/** Prices items from the catalogue and the settings, as of every change committed before the call. */
export async function priceItems({ items, ...sending }: Wanted): Promise<Priced> {
  await catchUp();
  const lines = linesFor(items);
  const over = !sending.isByAdmin && lines.find((line) => line.quantity > line.limit);
  if (over)
    throw new Refusal(
      400,
      'OVER_LIMIT',
      say('items.overLimit', { limit: over.limit, name: localPackName(over) }),
    );

  const totals = priceOrder(lines, sending.to, settings());
  if (totals.total > MAX_ORDER_TOTAL) {
    throw new Refusal(400, 'OVER_LIMIT', say('order.tooLarge', { limit: formatPaise(MAX_ORDER_TOTAL) }));
  }
  return { lines, ...sending, ...totals };
}

function quotedItem(line: PricedLine): Quote['items'][number] {
  const { sku, productId, slug, image, quantity, price, listPrice, available, limit } = line;
  return {
    ...{ sku, productId, slug, ...localPack(line), image, quantity },
    ...servePrice(price, listPrice),
    lineTotal: toRupees(price * quantity),
    available,
    limit,
    madeToOrder: line.isMadeToOrder || undefined,
    zonesNote: zonesNoteOf(line),
  };
}

export async function quoteOf(priced: Priced): Promise<Quote> {
  const { lines, subtotal, deliveryFee, total, grams } = priced;
  const [dispatchDate, ...laterDates] = await openDays();
  return {
    items: lines.map(quotedItem),
    subtotal: toRupees(subtotal),
    deliveryFee: deliveryFee === null ? null : toRupees(deliveryFee),
    total: toRupees(total),
    grams,
    dispatchDate,
    laterDates,
    hindrances: hindrancesTo(lines, priced),
  };
}

/** Nobody pays a figure that they didn't see. */
export async function refuseOtherTotal(priced: Priced, seen: Paise | undefined): Promise<void> {
  if (seen === undefined || seen === priced.total) return;
  const quote = await quoteOf(priced);
  throw new Refusal(409, 'PRICE_CHANGED', say('order.priceChanged', { total: formatPaise(priced.total) }), {
    quote,
  });
}
