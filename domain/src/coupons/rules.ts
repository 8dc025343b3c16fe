import { MAX_CHOSEN_PRODUCTS } from '../catalogue/rules/collection';
import { amount } from '../validation/fields';
import { errorAt, type ContentError } from '../validation/content-errors';
import { isCode } from './code';

export const FOR_ALL = 'All products';
export const FOR_CHOSEN = 'Only the chosen products and collections';

/** A coupon as an editor saves it. Amounts are in rupees. */
export interface CouponDraft {
  code: string | null;
  percent: number | null;
  amount: number | null;
  freeDelivery: boolean | null;
  minSubtotal: number | null;
  maxDiscount: number | null;
  startDate: string | null;
  endDate: string | null;
  maxUses: number | null;
  maxUsesPerCustomer: number | null;
  firstOrderOnly: boolean | null;
  addsToDeals: boolean | null;
  /** Said outright, so that a coupon whose products are deleted doesn't become one for the whole shop. */
  appliesTo: typeof FOR_ALL | typeof FOR_CHOSEN | null;
  products: { documentId: string }[];
  collections: { documentId: string }[];
  active: boolean | null;
}

function benefitErrors(coupon: CouponDraft): ContentError[] {
  const { percent, freeDelivery, maxDiscount } = coupon;
  const errors: ContentError[] = [];
  if ([percent !== null, coupon.amount !== null, freeDelivery].filter(Boolean).length !== 1)
    errors.push(errorAt(['percent'], 'couponRule.benefit'));
  if (percent !== null && !(percent > 0 && percent <= 100 && Number(percent.toFixed(2)) === percent))
    errors.push(errorAt(['percent'], 'couponRule.percent'));
  for (const field of ['amount', 'maxDiscount'] as const)
    if (coupon[field] !== null && !amount.safeParse(coupon[field]).data)
      errors.push(errorAt([field], 'couponRule.amount'));
  if (freeDelivery && maxDiscount !== null) errors.push(errorAt(['maxDiscount'], 'couponRule.noMaximum'));
  return errors;
}

function conditionErrors(coupon: CouponDraft): ContentError[] {
  const { minSubtotal, startDate, endDate, appliesTo, products, collections } = coupon;
  const errors: ContentError[] = [];
  if (!amount.safeParse(minSubtotal ?? 0).success) errors.push(errorAt(['minSubtotal'], 'amount.invalid'));
  if (startDate && endDate && Date.parse(startDate) >= Date.parse(endDate))
    errors.push(errorAt(['endDate'], 'announcement.end'));
  for (const field of ['maxUses', 'maxUsesPerCustomer'] as const)
    if ((coupon[field] ?? 1) < 1) errors.push(errorAt([field], 'couponRule.uses'));
  const hasChosen = products.length + collections.length > 0;
  if (hasChosen && appliesTo !== FOR_CHOSEN) errors.push(errorAt(['appliesTo'], 'couponRule.notAll'));
  if (!hasChosen && appliesTo === FOR_CHOSEN && coupon.active)
    errors.push(errorAt(['appliesTo'], 'couponRule.noneChosen'));
  if (products.length > MAX_CHOSEN_PRODUCTS) errors.push(errorAt(['products'], 'couponRule.tooMany'));
  return errors;
}

export function validateCoupon(coupon: CouponDraft): ContentError[] {
  const codeErrors = isCode(coupon.code ?? '') ? [] : [errorAt(['code'], 'couponRule.code')];
  return [...codeErrors, ...benefitErrors(coupon), ...conditionErrors(coupon)];
}
