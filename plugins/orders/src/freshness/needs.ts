import type { PackOnSale } from '@porunai/catalogue/service';
import type { Restriction } from '@porunai/domain/api/orders/orders';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { countOf, hasExpired, type Stock } from '@porunai/domain/freshness/batches';
import type { Need } from '@porunai/domain/freshness/dispatch-plan';
import { amountIn } from '@porunai/domain/orders/preparation';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { unitsToSend } from '@porunai/domain/orders/units';
import { now } from '@porunai/kit/clock';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { localPackName } from '../placing/restrictions';
import { lineName } from '../queries/line-names';
import { loadedPartsOf } from '../recipients/parts';
import { areaOfOrder } from './arrival';

/** `name` is what a refusal calls it, and `line` is the SKU that the buyer chose, where that is another. */
export type NamedNeed = Need & {
  name: string;
  line?: string;
  recipient?: Pick<Restriction, 'recipient' | 'recipientName'>;
};

/** What one pack counts against the kitchen's kilos: its own weight or, if it is sold by the piece, what it ships at. */
export function kitchenGramsOf(pack: string, shippingGrams: number | null): number {
  return amountIn('g', [{ pack, quantity: 1 }]) || (shippingGrams ?? 0);
}

/** All that the owner could send if they chose to. */
export function unexpiredOf({ loose, batches }: Stock, shelfLifeDays: number | null): number {
  return loose + countOf(batches.filter((batch) => !hasExpired(batch, shelfLifeDays, indiaDay(now()))));
}

/** `withShortDated` counts the batches that are too old to offer, which the owner may still send. */
export function needsOf(wanted: (PackOnSale & { quantity: number })[], withShortDated = false): NamedNeed[] {
  return wanted.map((pack) => {
    const { sku, quantity, shelfLifeDays, stock, dailyKilos, productId } = pack;
    return {
      ...{ sku, quantity, shelfLifeDays, name: localPackName(pack) },
      stock: stock && {
        ...stock,
        offered: withShortDated ? unexpiredOf(stock, shelfLifeDays) : pack.available,
      },
      kitchen: dailyKilos
        ? {
            productId,
            grams: kitchenGramsOf(pack.label, pack.shippingGrams),
            dailyGrams: Math.round(dailyKilos * 1000),
          }
        : undefined,
    };
  });
}

/** What a placed order has yet to send. It has its stock and its place in the kitchen, so only shelf life counts. */
export function needsOfOrder(loaded: LoadedOrder): NamedNeed[] {
  if (hasRecipients(loaded.state))
    return loadedPartsOf(loaded).flatMap((part, at) =>
      needsOfOrder(part).map((need) => ({
        ...need,
        area: areaOfOrder(part.order),
        recipient: { recipient: at + 1, recipientName: part.order.recipient_name },
      })),
    );
  return unitsToSend(loaded.state).map(({ lineId, quantity }) => {
    const row = lineRowOf(loaded, lineId);
    return { sku: row.sku, quantity, shelfLifeDays: row.shelf_life_days, name: lineName(row) };
  });
}
