import { findPackOnSale, type PackOnSale } from '@porunai/catalogue/service';
import type { Restriction } from '@porunai/domain/api/orders/quotes';
import { countPacks, type PackCount } from '@porunai/domain/catalogue/pack';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { isFitToSell, type Stock } from '@porunai/domain/freshness/batches';
import type { Need } from '@porunai/domain/freshness/dispatch-plan';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { lineKey } from '@porunai/domain/orders/cart';
import { amountIn } from '@porunai/domain/orders/preparation';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { unitsToSend } from '@porunai/domain/orders/units';
import { now } from '@porunai/kit/clock';
import { fillingOf, frozenContents, type FrozenContent } from '../boxes/contents';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { localPackName } from '../placing/restrictions';
import { lineName } from '../queries/line-names';
import { loadedPartsOf } from '../recipients/parts';
import { areaOfOrder } from './arrival';

/** `name` is what a refusal calls it, and `line` is the box that it belongs to. */
export type NamedNeed = Need & {
  name: string;
  line?: { sku: string; filling?: PackCount[] };
  recipient?: Pick<Restriction, 'recipient' | 'recipientName'>;
};

/** A box's own shelf life and kilos bind it, and so do those of all that is in it. `contents` are those of one box. */
function needsOfBox(box: NamedNeed, filling: PackCount[] | undefined, contents: NamedNeed[]): NamedNeed[] {
  const line = { sku: box.sku, filling };
  return [
    { ...box, line, sku: lineKey(line) },
    ...contents.map((need) => ({
      ...need,
      line,
      quantity: need.quantity * box.quantity,
      name: formatMessage('items.inBox', { name: need.name, box: box.name }),
    })),
  ];
}

/** What one pack counts against the kitchen's kilos: its own weight or, if it is sold by the piece, what it ships at. */
export function kitchenGramsOf(pack: string, shippingGrams: number | null): number {
  return amountIn('g', [{ pack, quantity: 1 }]) || (shippingGrams ?? 0);
}

function kitchenOf({ dailyKilos, productId, label, shippingGrams }: PackOnSale): Need['kitchen'] {
  if (!dailyKilos) return undefined;
  return {
    productId,
    grams: kitchenGramsOf(label, shippingGrams),
    dailyGrams: Math.round(dailyKilos * 1000),
  };
}

/** All that the owner could send if they chose to. */
export function unexpiredOf({ loose, batches }: Stock, shelfLifeDays: number | null): number {
  return loose + countPacks(batches.filter((batch) => isFitToSell(batch, shelfLifeDays, indiaDay(now()))));
}

/** `withShortDated` counts the batches that are too old to offer, which the owner may still send. */
export function needsOf(wanted: (PackOnSale & { quantity: number })[], withShortDated = false): NamedNeed[] {
  return wanted.flatMap((pack) => {
    const { sku, quantity, shelfLifeDays, stock, contents } = pack;
    const need = {
      ...{ sku, quantity, shelfLifeDays, name: localPackName(pack) },
      stock: stock && {
        ...stock,
        offered: withShortDated ? unexpiredOf(stock, shelfLifeDays) : pack.available,
      },
      kitchen: kitchenOf(pack),
    };
    return contents ? needsOfBox(need, pack.filling, needsOf(contents, withShortDated)) : need;
  });
}

/** What a placed order has yet to send. It has its stock, so only shelf life and the kitchen count. */
export function needsOfOrder(loaded: LoadedOrder): NamedNeed[] {
  if (hasRecipients(loaded.state))
    return loadedPartsOf(loaded).flatMap((part, at) =>
      needsOfOrder(part).map((need) => ({
        ...need,
        area: areaOfOrder(part.order),
        notBefore: part.recipient.dispatch_date ?? undefined,
        recipient: { recipient: at + 1, recipientName: part.order.recipient_name },
      })),
    );
  const needOf = (pack: FrozenContent): NamedNeed => {
    const onSale = findPackOnSale({ sku: pack.sku });
    return {
      sku: pack.sku,
      quantity: pack.quantity,
      shelfLifeDays: pack.shelf_life_days,
      name: lineName(pack),
      kitchen: onSale && kitchenOf(onSale),
    };
  };
  return unitsToSend(loaded.state).flatMap(({ lineId, quantity }) => {
    const row = lineRowOf(loaded, lineId);
    const [need, contents] = [needOf({ ...row, quantity }), frozenContents(row)];
    return contents ? needsOfBox(need, fillingOf(row), contents.map(needOf)) : need;
  });
}
