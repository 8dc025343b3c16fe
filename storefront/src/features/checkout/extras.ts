import { isForeign } from '@porunai/domain/identity/phone';
import type { Checked, FieldErrors } from '@porunai/domain/validation/fields';
import type { OrderExtras } from '@porunai/domain/orders/extras';
import type { Schemas } from '../checkout-session/use-schemas';
import type { Shopper } from './guest';

const BLANK = {
  isGift: false,
  /** It goes to several addresses, as a gift to each. */
  isSeveral: false,
  isCollected: false,
  whatsappNews: false,
  'gift.note': '',
  'buyer.name': '',
  'buyer.phone': '',
  'buyer.email': '',
  'business.gstin': '',
  'business.name': '',
  'business.billingAddress': '',
  /** Empty for the soonest. */
  dispatchDate: '',
  /** In place of that. The dispatch day then follows the address. */
  arriveBy: '',
};

/** What the form holds beside the address and the payment, by its path in the order. Most orders leave it all alone. */
export type Extras = typeof BLANK;
export type ExtraText = Extract<keyof Extras, `${string}.${string}`>;

/** Takes what it can use of a draft. */
export function extrasFrom(source: Record<string, unknown> = {}): Extras {
  const kept = Object.entries(BLANK).map(([name, blank]) => [
    name,
    typeof source[name] === typeof blank ? source[name] : blank,
  ]);
  return Object.fromEntries(kept) as Extras;
}

/** A gift's address says nothing of its buyer, and a collected order has none. So what the account lacks has to be given. */
function missingOfBuyer(extras: Extras, user: Shopper, isBusiness: boolean): FieldErrors {
  const isBlank = (name: ExtraText): boolean => !extras[name].trim();
  return {
    ...(!user.name && isBlank('buyer.name') && { 'buyer.name': 'address.name' }),
    ...(!user.phone && isBlank('buyer.phone') && { 'buyer.phone': 'address.phone' }),
    ...(!user.email &&
      !user.phone &&
      isForeign(extras['buyer.phone']) &&
      isBlank('buyer.email') && { 'buyer.email': 'buyer.emailAbroad' }),
    ...(isBusiness &&
      isBlank('business.billingAddress') && { 'business.billingAddress': 'business.address' }),
  };
}

export function checkExtras(
  extras: Extras,
  user: Shopper,
  { check, orderExtras }: Schemas,
): Checked<OrderExtras> {
  const billing = {
    gstin: extras['business.gstin'],
    name: extras['business.name'],
    billingAddress: extras['business.billingAddress'],
  };
  const isBusiness = Object.values(billing).some((typed) => typed.trim());
  const namesBuyer = extras.isGift || extras.isCollected;
  // The form has no box for what the account has.
  const asked = (part: 'name' | 'phone' | 'email'): string => (user[part] ? '' : extras[`buyer.${part}`]);
  const checked = check(orderExtras, {
    ...(isBusiness && { business: billing }),
    ...(extras.isGift && { gift: { note: extras['gift.note'] } }),
    ...(namesBuyer && {
      buyer: { name: asked('name'), phone: asked('phone'), email: asked('email') },
    }),
  });
  const missing = namesBuyer ? missingOfBuyer(extras, user, isBusiness) : {};
  if (Object.keys(missing).length === 0) return checked;
  return { ok: false, errors: { ...(!checked.ok && checked.errors), ...missing } };
}
