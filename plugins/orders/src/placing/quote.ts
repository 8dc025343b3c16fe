import {
  boxFieldsOf,
  findPackOnSale,
  localPack,
  misfilledMessage,
  type Coupon,
  type PackOnSale,
} from '@porunai/catalogue/service';
import type { Quote, UnknownPacks, Restriction } from '@porunai/domain/api/orders/quotes';
import type { RequestedItem, RequestedRecipient } from '@porunai/domain/api/orders/goods';
import { areaOf, farthestZone } from '@porunai/domain/delivery/zones';
import { formatPaise, MAX_ORDER_TOTAL, servePrice, toRupees, type Paise } from '@porunai/domain/money/paise';
import { lineKey } from '@porunai/domain/orders/cart';
import {
  codFeeFor,
  priceOrder,
  withDiscountShared,
  type Discount,
  type ShipTo,
  type Totals,
} from '@porunai/domain/orders/pricing';
import type { Channel } from '@porunai/domain/orders/statuses';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import { catchUp } from '@porunai/kit/changes/change-log';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { pinMismatch } from '@porunai/kit/places/addresses';
import { withSharedStock } from '../boxes/availability';
import { priceUnder, runningCoupon } from '../coupons/redeem';
import { couponRefused } from '../coupons/refusal';
import { isOverCounter } from '../freshness/arrival';
import { needsOf, unexpiredOf } from '../freshness/needs';
import { planParcels } from '../freshness/parcel-days';
import type { PlanRequest } from '../freshness/plan';
import {
  linesTogether,
  priceRecipients,
  quotedRecipients,
  withoutFee,
  type PricedRecipient,
} from '../recipients/pricing';
import { forEachRecipient } from '../recipients/refusals';
import { restrictionsOnRecipients } from '../recipients/restrictions';

import { restrictionsOn, localPackName, zonesNoteOf, type ShippingRequest } from './restrictions';

type WantedLine = PackOnSale & { quantity: number; hasOwnPrice: boolean; recipient?: number };
type PricedLine = WantedLine & { discount: Paise };
type PricedGoods = Totals &
  ShippingRequest & { lines: PricedLine[]; coupon?: Coupon; recipients?: PricedRecipient<PricedLine>[] };
/** Its `total` has the fee for cash on delivery, and its `deliveryFee` has not. */
export type PricedOrder = PricedGoods & { codFee: Paise };

export interface QuoteRequest {
  items?: RequestedItem[];
  /** In place of `items`. `to` is then null. */
  recipients?: RequestedRecipient[];
  discount?: Discount;
  couponCode?: string;
  /** Whom a wrong code counts against. The admin is nobody. */
  guesser?: string;
  to: ShipTo;
  pin: string | null;
  isCashOnDelivery: boolean;
  /** The limit on a pack and the pause don't bind the admin. */
  isByAdmin: boolean;
}

/** `index` is the item's place in the request. */
export function assertWithinMrp(
  pack: PackOnSale | undefined,
  ownPrice: Paise | undefined,
  index: number,
): void {
  if (!pack?.mrp || !ownPrice || ownPrice <= pack.mrp) return;
  const message = formatMessage('mrp.ownPrice', { name: localPackName(pack), mrp: formatPaise(pack.mrp) });
  throw new ApiError(400, 'INVALID', message, { fields: { [`items.${index}.ownPrice`]: message } });
}

/** One line for each pack and price, however the items were split or named. */
function linesFor(items: RequestedItem[]): WantedLine[] {
  const lines = new Map<string, WantedLine>();
  const unknown: UnknownPacks = [];
  for (const [index, item] of items.entries()) {
    const pack = findPackOnSale(item);
    if (!pack) {
      unknown.push({ index, sku: item.sku });
      continue;
    }
    assertWithinMrp(pack, item.ownPrice, index);
    const price = item.ownPrice ?? pack.price;
    const key = `${lineKey(pack)} ${price}`;
    const quantity = item.quantity + (lines.get(key)?.quantity ?? 0);
    lines.set(key, { ...(lines.get(key) ?? pack), price, quantity, hasOwnPrice: price !== pack.price });
  }
  const first = unknown[0] && items[unknown[0].index];
  if (first)
    throw new ApiError(400, 'UNKNOWN_PACK', misfilledMessage(first) ?? formatMessage('items.unknown'), {
      details: unknown,
    });
  return [...lines.values()];
}

export function assertWithinMaximum(total: Paise): void {
  if (total > MAX_ORDER_TOTAL)
    throw new ApiError(
      400,
      'OVER_LIMIT',
      formatMessage('order.tooLarge', { limit: formatPaise(MAX_ORDER_TOTAL) }),
    );
}

async function priceGoods(request: QuoteRequest): Promise<PricedGoods> {
  const { items = [], recipients, discount, couponCode, guesser, ...sending } = request;
  await catchUp();
  if (sending.to === 'collected' && !sending.isByAdmin && !settings().collectAtShop)
    throw invalid({ isCollected: 'collect.unavailable' });
  const lines = recipients
    ? forEachRecipient(recipients, (one, at) =>
        linesFor(one.items).map((line) => ({ recipient: at + 1, ...line })),
      ).flat()
    : linesFor(items);
  const over =
    !sending.isByAdmin &&
    (recipients ? linesTogether(lines) : lines).find((line) => line.quantity > line.limit);
  if (over)
    throw new ApiError(
      400,
      'OVER_LIMIT',
      formatMessage('items.overLimit', { limit: over.limit, name: localPackName(over) }),
    );

  const totals = priceOrder(lines, sending.to, settings(), discount);
  assertWithinMaximum(totals.total + totals.discountTotal);
  if (couponCode) {
    const coupon = await runningCoupon(couponCode, guesser);
    if (discount) throw couponRefused('WITH_DISCOUNT', { code: couponCode });
    const { discounts, ...reduced } = priceUnder(coupon, lines, sending.to);
    return {
      ...sending,
      ...reduced,
      coupon,
      lines: lines.map((line, at) => ({ ...line, discount: discounts[at] ?? 0 })),
    };
  }
  if (totals.discountTotal > totals.subtotal) {
    const message = formatMessage('discount.tooLarge', { most: formatPaise(totals.subtotal) });
    throw new ApiError(400, 'INVALID', message, { fields: { 'discount.amount': message } });
  }
  return { ...sending, ...totals, lines: withDiscountShared(lines, totals.discountTotal) };
}

function withRecipientFees(goods: PricedGoods, requested: RequestedRecipient[]): PricedGoods {
  const { coupon, subtotal, discountTotal } = goods;
  const charged = priceRecipients(requested, goods.lines);
  if (coupon?.freeDelivery && charged.every(({ deliveryFee }) => deliveryFee === 0))
    throw couponRefused('ALREADY_FREE', { code: coupon.code });
  const recipients = coupon?.freeDelivery ? charged.map(withoutFee) : charged;
  const deliveryFee = sumOf(recipients, (one) => one.deliveryFee);
  assertWithinMaximum(subtotal + deliveryFee);
  return { ...goods, recipients, deliveryFee, total: subtotal - discountTotal + deliveryFee };
}

/** Prices items from the catalogue and the settings, as of every change committed before the call. */
export async function priceItems(request: QuoteRequest): Promise<PricedOrder> {
  const goods = await priceGoods(request);
  const priced = request.recipients ? withRecipientFees(goods, request.recipients) : goods;
  // It comes last, so that no discount or coupon takes it off.
  const codFee = request.isCashOnDelivery ? codFeeFor(priced.total, priced.to, settings()) : 0;
  const total = priced.total + codFee;
  assertWithinMaximum(total);
  return { ...priced, codFee, total };
}

/** The admin may send what is too old to offer, so for them that is available too. */
function withOldBatches<Pack extends PackOnSale>(pack: Pack): Pack {
  const available = pack.stock ? unexpiredOf(pack.stock, pack.shelfLifeDays) : pack.available;
  return { ...pack, available, contents: pack.contents?.map(withOldBatches) };
}

function quotedItem(line: PricedLine): Quote['items'][number] {
  const { sku, productId, slug, image, quantity, price, available, limit } = line;
  return {
    ...{ sku, productId, slug, ...localPack(line), image, quantity },
    ...boxFieldsOf(line),
    ...servePrice(price, line),
    lineTotal: toRupees(price * quantity),
    discount: toRupees(line.discount),
    netTotal: toRupees(price * quantity - line.discount),
    available,
    limit,
    madeToOrder: line.isMadeToOrder || undefined,
    zonesNote: zonesNoteOf(line),
  };
}

/** Until the place is known, the days are those for the nearest. */
export function goodsToPlan(
  { lines, to, recipients }: PricedOrder,
  withShortDated?: boolean,
  channel?: Channel,
): Pick<PlanRequest, 'needs' | 'area'> {
  const { homeDistrict } = settings();
  if (!recipients) {
    const [needs, area] = [needsOf(lines, withShortDated), to ? areaOf(to, homeDistrict) : 'local'];
    // The counter may sell any batch that has not expired, which taking the stock sees to.
    return {
      area,
      needs: isOverCounter(channel, area) ? needs.map((need) => ({ ...need, stock: undefined })) : needs,
    };
  }
  return {
    needs: recipients.flatMap(({ lines: own, shippingAddress }, at) =>
      needsOf(own, withShortDated).map((need) => ({
        ...need,
        area: areaOf(shippingAddress, homeDistrict),
        recipient: { recipient: at + 1, recipientName: shippingAddress.name },
      })),
    ),
    area: farthestZone(
      recipients.map(({ shippingAddress }) => shippingAddress),
      homeDistrict,
    ),
  };
}

export type DayWish = Pick<PlanRequest, 'dispatchDate' | 'arriveBy'> & { channel?: Channel };

export async function quoteOf(
  priced: PricedOrder,
  { dispatchDate, arriveBy, channel }: DayWish = {},
): Promise<Quote> {
  const { lines, subtotal, deliveryFee, total, grams, to, pin, isByAdmin, recipients } = priced;
  const mismatch = pin && to && to !== 'collected' && pinMismatch(pin, to);
  const { needs, area } = goodsToPlan(priced, isByAdmin, channel);
  const listed = recipients ? linesTogether(lines) : lines;
  const isPlaced = Boolean(to ?? recipients);
  const plan = await planParcels({ needs, area, dispatchDate, arriveBy, isByAdmin, withLaterDays: true });
  const barred = recipients ? restrictionsOnRecipients(recipients, priced) : restrictionsOn(lines, priced);
  const isNews = ({ code, sku, recipient }: Restriction): boolean =>
    code === 'CAPACITY' ||
    (isPlaced && !barred.some((other) => other.sku === sku && other.recipient === recipient));
  return {
    items: withSharedStock(isByAdmin ? listed.map(withOldBatches) : listed).map(quotedItem),
    subtotal: toRupees(subtotal),
    discountTotal: toRupees(priced.discountTotal),
    couponCode: priced.coupon?.code,
    deliveryFee: deliveryFee === null ? null : toRupees(deliveryFee),
    codFee: toRupees(priced.codFee) || undefined,
    total: toRupees(total),
    grams,
    dispatchDate: plan.dispatch.dispatch_date,
    laterDates: plan.laterDays,
    area: isPlaced ? area : null,
    arrival: isPlaced ? plan.arrival : null,
    hindrances: [
      ...(mismatch ? [{ code: 'PIN_MISMATCH', message: mismatch } as const] : []),
      ...barred,
      ...plan.restrictions.filter(isNews),
      ...(isPlaced && plan.missed?.field === 'arriveBy'
        ? [{ code: 'ARRIVE_BY', message: plan.missed.message } as const]
        : []),
    ],
    recipients: recipients && quotedRecipients(recipients),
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
