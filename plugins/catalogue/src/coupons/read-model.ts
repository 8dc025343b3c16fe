import type { ServedCoupon } from '@porunai/domain/api/catalogue/coupons';
import { timesOf, type DealTimes } from '@porunai/domain/catalogue/deal';
import type { CouponTerms } from '@porunai/domain/coupons/discount';
import { FOR_CHOSEN } from '@porunai/domain/coupons/rules';
import { toPaise } from '@porunai/domain/money/paise';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { membersOf } from '../collections/members';
import { storedCollection } from '../collections/read-model';
import { findAll } from '../entries/repository';
import type { Stored } from '../entries/stored';
import { findIndexed } from '../search/product-index';

export type Coupon = ServedCoupon & DealTimes & { terms: CouponTerms };

let byCode = new Map<string, Coupon>();
let byId = new Map<string, Coupon>();

export function serveCoupon(stored: Stored['coupon']): ServedCoupon {
  const { code, percent, amount, minSubtotal, maxDiscount, startDate, endDate, maxUses, maxUsesPerCustomer } =
    stored;
  return {
    ...{ _id: stored.documentId, code, percent, amount, freeDelivery: Boolean(stored.freeDelivery) },
    ...{ minSubtotal, maxDiscount, startDate, endDate, maxUses, maxUsesPerCustomer },
    firstOrderOnly: Boolean(stored.firstOrderOnly),
    addsToDeals: Boolean(stored.addsToDeals),
    isForAllProducts: stored.appliesTo !== FOR_CHOSEN,
    productIds: stored.products.map(({ documentId }) => documentId),
    collectionIds: stored.collections.map(({ documentId }) => documentId),
    active: Boolean(stored.active),
  };
}

function termsOf({
  percent,
  amount,
  freeDelivery,
  minSubtotal,
  maxDiscount,
  addsToDeals,
}: ServedCoupon): CouponTerms {
  return {
    ...{ freeDelivery, addsToDeals, percent: percent ?? undefined },
    amount: amount === null ? undefined : toPaise(amount),
    minSubtotal: toPaise(minSubtotal ?? 0),
    maxDiscount: maxDiscount === null ? undefined : toPaise(maxDiscount),
  };
}

/** By its tidied code. */
export function findCoupon(code: string): Coupon | undefined {
  return byCode.get(code);
}

export function couponWithId(id: string): Coupon | undefined {
  return byId.get(id);
}

/** Oldest first. */
export function allCoupons(): Coupon[] {
  return [...byId.values()];
}

/** A collection counts even while it has no page in the shop. */
export function couponCovers(
  { isForAllProducts, productIds, collectionIds }: Coupon,
  productId: string,
): boolean {
  if (isForAllProducts || productIds.includes(productId)) return true;
  const product = findIndexed(productId);
  return collectionIds.some((id) => product && membersOf(storedCollection(id), [product]).length > 0);
}

/** No page shows a coupon, so a change drops nothing from the cache. */
export function followCoupons(): Promise<void> {
  return follow('content', async (types) => {
    if (!['coupon', 'collection', EVERYTHING].some((type) => types.has(type))) return;
    const coupons = (await findAll('coupon'))
      .map(serveCoupon)
      .map((served) => ({ ...served, ...timesOf(served), terms: termsOf(served) }));
    byCode = new Map(coupons.map((coupon) => [coupon.code, coupon]));
    byId = new Map(coupons.map((coupon) => [coupon._id, coupon]));
  });
}
