import { buyerKeyOf } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { Address } from '@porunai/domain/delivery/address';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { language } from '@porunai/domain/i18n/locale';
import { isForeign } from '@porunai/domain/identity/phone';
import type { Paise } from '@porunai/domain/money/paise';
import { isRecorded } from '@porunai/domain/money/payment';
import type { Channel } from '@porunai/domain/orders/statuses';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import { now } from '@porunai/kit/clock';
import { invalid } from '@porunai/kit/http/errors';
import type { Caller } from '@porunai/kit/http/routes';
import { resolveAddress } from '@porunai/kit/places/addresses';
import type { PaymentIntent } from '@porunai/payments/service';
import type { Customer } from '../coupons/uses';
import { hashOf } from '../lifecycle/idempotency';
import type { Recorded } from '../payments/payments';
import { resolveRecipients } from '../recipients/pricing';
import { guestKeyOf } from './guests';
import { UNNAMED, type Buyer } from './parties';

type Entered = CheckedInput<'POST /api/admin/orders'>;

/** An order to be placed, whoever asks for it. */
export interface Draft
  extends Omit<Entered, 'channel' | 'buyer' | 'advance' | 'reference' | `payment${string}`> {
  channel: Channel;
  /** Null for a guest's order, and for the admin's. */
  accountId: string | null;
  /** For a shopper's own order: who they are, and the network address that they ordered from. */
  shopper?: { buyerKey: string; address: string };
  /** Whom a coupon's use counts against. */
  customer: Customer;
  idempotencyKey: string | null;
  requestHash: string;
  buyer: Buyer;
  /** How what is not yet received is to be paid. */
  payment: PaymentIntent;
  /** Money that came with the order. With no amount, it is the total. */
  received?: Recorded;
  /** What the buyer is asked for first. */
  advance?: Paise;
}

type Checkout = CheckedInput<'POST /api/orders'>;

function resolved(address: Address | undefined): Address | undefined {
  return address && resolveAddress(address, 'shippingAddress');
}

/** What the account has proved comes first. A gift's address says nothing of its buyer, or the news would spoil it. */
function buyerAtCheckout(
  { buyer, gift, isCollected, shippingAddress }: Checkout,
  shopper: Caller | null,
): Buyer {
  const own = gift || isCollected ? undefined : shippingAddress;
  const name = shopper?.name || (buyer?.name ?? own?.name ?? '');
  const phone = shopper?.phone ?? buyer?.phone ?? own?.phone ?? '';
  const email = shopper?.email ?? buyer?.email ?? own?.email ?? null;
  // Nothing else says who a guest is, or who will come to the shop.
  const mustBeNamed = !shopper || isCollected;
  const errors: FieldErrors = {
    ...(mustBeNamed && !name && { 'buyer.name': 'address.name' }),
    ...(mustBeNamed && !phone && { 'buyer.phone': 'address.phone' }),
    ...(!shopper?.phone && isForeign(phone) && !email && { 'buyer.email': 'buyer.emailAbroad' }),
  };
  if (Object.keys(errors).length > 0) throw invalid(errors);
  return { buyer_name: name, buyer_phone: phone, buyer_email: email, buyer_language: language() };
}

/** With no shopper, it is a guest's. */
export function checkoutDraft(
  request: Checkout,
  shopper: Caller | null,
  address: string,
  idempotencyKey: string | null,
): Draft {
  const { paymentMethod, paymentDetails = {}, isCollected, shippingAddress, ...order } = request;
  const buyer = buyerAtCheckout(request, shopper);
  const buyerKey = shopper ? buyerKeyOf(shopper) : guestKeyOf(buyer);
  return {
    ...order,
    shippingAddress: isCollected ? undefined : resolved(shippingAddress),
    recipients: resolveRecipients(order.recipients, order.gift?.note),
    channel: 'web',
    accountId: shopper?.id ?? null,
    shopper: { buyerKey, address },
    customer: shopper ?? { phone: buyer.buyer_phone },
    // Guests have no account to keep their keys apart from each other's, and from the admin's.
    idempotencyKey: shopper || idempotencyKey === null ? idempotencyKey : `${buyerKey} ${idempotencyKey}`,
    requestHash: hashOf(request),
    buyer,
    payment: { method: paymentMethod, details: paymentDetails },
  };
}

/** An order by phone, by WhatsApp or at the counter. */
export function manualDraft(request: Entered, idempotencyKey: string | null): Draft {
  const { buyer, paymentMethod = 'upi', paymentDetails = {}, reference, advance, ...order } = request;
  const isOffTheShelf = order.channel === 'counter' && !order.shippingAddress && !order.recipients;
  const receivedAdvance = advance?.method && { ...advance, method: advance.method };
  return {
    ...order,
    shippingAddress: resolved(order.shippingAddress),
    recipients: resolveRecipients(order.recipients, order.gift?.note),
    accountId: null,
    customer: { phone: buyer?.phone },
    idempotencyKey,
    requestHash: hashOf(request),
    buyer: {
      buyer_name: buyer?.name ?? UNNAMED,
      buyer_phone: buyer?.phone ?? '',
      buyer_email: buyer?.email ?? ((!order.gift && order.shippingAddress?.email) || null),
      buyer_language: buyer?.language ?? 'en',
    },
    dispatchDate: order.dispatchDate ?? (isOffTheShelf ? indiaDay(now()) : undefined),
    payment: { method: isRecorded(paymentMethod) ? 'upi' : paymentMethod, details: paymentDetails },
    received: isRecorded(paymentMethod) ? { method: paymentMethod, reference } : receivedAdvance,
    advance: receivedAdvance ? undefined : advance?.amount,
  };
}
