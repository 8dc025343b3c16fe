import { buyerKeyOf } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { language } from '@porunai/domain/i18n/locale';
import type { Paise } from '@porunai/domain/money/paise';
import { isRecorded, type RecordedMethod } from '@porunai/domain/money/payment';
import type { Channel } from '@porunai/domain/orders/statuses';
import { now } from '@porunai/kit/clock';
import type { Caller } from '@porunai/kit/http/routes';
import type { PaymentIntent } from '@porunai/payments/service';
import { hashOf } from '../lifecycle/idempotency';
import { UNNAMED, type Buyer } from './parties';

type Entered = CheckedInput<'POST /api/admin/orders'>;

/** An order to be placed, whoever asks for it. */
export interface Draft
  extends Omit<Entered, 'channel' | 'buyer' | 'advance' | 'reference' | `payment${string}`> {
  channel: Channel;
  /** Null for an order that belongs to whoever proves the buyer's phone. */
  accountId: string | null;
  /** For a shopper's own order: who they are, and the network address that they ordered from. */
  shopper?: { buyerKey: string; address: string };
  idempotencyKey: string | null;
  requestHash: string;
  buyer: Buyer;
  /** How what is not yet received is to be paid. */
  payment: PaymentIntent;
  /** Money that came with the order. With no amount, it is the total. */
  received?: { method: RecordedMethod; amount?: Paise; reference?: string };
  /** What the buyer is asked for first. */
  advance?: Paise;
}

/** What the account has proved comes first. A gift's address says nothing of its buyer, or the news would spoil it. */
export function checkoutDraft(
  request: CheckedInput<'POST /api/orders'>,
  shopper: Caller,
  address: string,
  idempotencyKey: string | null,
): Draft {
  const { buyer, paymentMethod, paymentDetails = {}, ...order } = request;
  const own = order.gift ? undefined : order.shippingAddress;
  return {
    ...order,
    channel: 'web',
    accountId: shopper.id,
    shopper: { buyerKey: buyerKeyOf(shopper), address },
    idempotencyKey,
    requestHash: hashOf(request),
    buyer: {
      buyer_name: shopper.name || (buyer?.name ?? own?.name ?? ''),
      buyer_phone: shopper.phone ?? buyer?.phone ?? own?.phone ?? '',
      buyer_email: shopper.email ?? buyer?.email ?? own?.email ?? null,
      buyer_language: language(),
    },
    payment: { method: paymentMethod, details: paymentDetails },
  };
}

/** An order by phone, by WhatsApp or at the counter. */
export function manualDraft(request: Entered, idempotencyKey: string | null): Draft {
  const { buyer, paymentMethod = 'upi', paymentDetails = {}, reference, advance, ...order } = request;
  const isOffTheShelf = order.channel === 'counter' && !order.shippingAddress;
  const receivedAdvance = advance?.method && { ...advance, method: advance.method };
  return {
    ...order,
    accountId: null,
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
