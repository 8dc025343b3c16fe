import { findPackOnSale, localPack, type PackOnSale } from '@porunai/catalogue/service';
import type { Quote, UnknownPacks, RequestedItem } from '@porunai/domain/api/orders/orders';
import { formatPaise, MAX_ORDER_TOTAL, servePrice, toRupees, type Paise } from '@porunai/domain/money/paise';
import { priceOrder, type ShipTo, type Totals } from '@porunai/domain/orders/pricing';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { catchUp } from '@porunai/kit/changes/change-log';
import { ApiError } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { openDays } from './dispatch-days';
import { restrictionsOn, localPackName, zonesNoteOf, type ShippingRequest } from './restrictions';

export type PricedLine = PackOnSale & { quantity: number };
export type PricedOrder = Totals & ShippingRequest & { lines: PricedLine[] };

export interface QuoteRequest {
  items: RequestedItem[];
  to: ShipTo;
  pin: string | null;
  /** The limit on a pack and the pause don't bind the admin. */
  isByAdmin: boolean;
}

/** One line per pack, however the items were split or named. */
function linesFor(items: RequestedItem[]): PricedLine[] {
  const lines = new Map<string, PricedLine>();
  const unknown: UnknownPacks = [];
  for (const [index, item] of items.entries()) {
    const pack = findPackOnSale(item);
    if (pack)
      lines.set(pack.sku, { ...pack, quantity: item.quantity + (lines.get(pack.sku)?.quantity ?? 0) });
    else unknown.push({ index, sku: item.sku });
  }
  if (unknown.length > 0)
    throw new ApiError(400, 'UNKNOWN_PACK', formatMessage('items.unknown'), { details: unknown });
  return [...lines.values()];
}

/** Prices items from the catalogue and the settings, as of every change committed before the call. */
export async function priceItems({ items, ...sending }: QuoteRequest): Promise<PricedOrder> {
  await catchUp();
  const lines = linesFor(items);
  const over = !sending.isByAdmin && lines.find((line) => line.quantity > line.limit);
  if (over)
    throw new ApiError(
      400,
      'OVER_LIMIT',
      formatMessage('items.overLimit', { limit: over.limit, name: localPackName(over) }),
    );

  const totals = priceOrder(lines, sending.to, settings());
  if (totals.total > MAX_ORDER_TOTAL) {
    throw new ApiError(
      400,
      'OVER_LIMIT',
      formatMessage('order.tooLarge', { limit: formatPaise(MAX_ORDER_TOTAL) }),
    );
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

export async function quoteOf(priced: PricedOrder): Promise<Quote> {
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
    hindrances: restrictionsOn(lines, priced),
  };
}

/** Nobody pays a figure that they didn't see. */
export async function assertExpectedTotal(priced: PricedOrder, seen: Paise | undefined): Promise<void> {
  if (seen === undefined || seen === priced.total) return;
  const quote = await quoteOf(priced);
  throw new ApiError(
    409,
    'PRICE_CHANGED',
    formatMessage('order.priceChanged', { total: formatPaise(priced.total) }),
    {
      quote,
    },
  );
}
