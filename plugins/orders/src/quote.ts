import { findPackOnSale, localPack, type PackOnSale } from '@porunai/catalogue/service';
import type { Destination } from '@porunai/domain/address';
import type { Quote, UnknownPacks, WantedItem } from '@porunai/domain/api/orders';
import { formatRupees, MAX_ORDER_TOTAL, servePrice, toRupees } from '@porunai/domain/money';
import { packName } from '@porunai/domain/pack';
import { priceOrder, type Totals } from '@porunai/domain/pricing';
import { say } from '@porunai/domain/sentences';
import { catchUp } from '@porunai/kit/changes';
import { Refusal } from '@porunai/kit/refusal';
import { settings } from '@porunai/kit/settings';

export type PricedLine = PackOnSale & { quantity: number };
export type Priced = Totals & { lines: PricedLine[] };

/** How a sentence to the shopper names a pack. */
export function localPackName(line: Parameters<typeof localPack>[0]): string {
  const { name, weight } = localPack(line);
  return packName(name, weight);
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
export async function priceItems(items: WantedItem[], to: Destination | null): Promise<Priced> {
  await catchUp();
  const lines = linesFor(items);
  const limit = settings().maxPerPack;
  const over = lines.find((line) => line.quantity > limit);
  if (over)
    throw new Refusal(400, 'OVER_LIMIT', say('items.overLimit', { limit, name: localPackName(over) }));

  const totals = priceOrder(lines, to, settings());
  if (totals.total > MAX_ORDER_TOTAL) {
    throw new Refusal(
      400,
      'OVER_LIMIT',
      say('order.tooLarge', { limit: formatRupees(toRupees(MAX_ORDER_TOTAL)) }),
    );
  }
  return { lines, ...totals };
}

export function quoteOf({ lines, subtotal, deliveryFee, total }: Priced): Quote {
  return {
    items: lines.map(
      ({ sku, productId, slug, name, nameTa, label, image, quantity, price, listPrice, available }) => ({
        sku,
        productId,
        slug,
        ...localPack({ sku, name, nameTa, label }),
        image,
        quantity,
        ...servePrice(price, listPrice),
        lineTotal: toRupees(price * quantity),
        available,
      }),
    ),
    subtotal: toRupees(subtotal),
    deliveryFee: deliveryFee === null ? null : toRupees(deliveryFee),
    total: toRupees(total),
  };
}
