import type { Restriction } from '@porunai/domain/api/orders/quotes';
import { assertPinMatches, pinMismatch } from '@porunai/kit/places/addresses';
import {
  assertUnrestricted,
  restrictionsOn,
  notDeliverable,
  type ShippingRequest,
} from '../placing/restrictions';
import type { PricedRecipient } from './pricing';
import { forEachRecipient } from './refusals';

type Recipients = Pick<
  PricedRecipient<Parameters<typeof restrictionsOn>[0][number]>,
  'shippingAddress' | 'lines'
>[];

/** All that stands in the way of each recipient's parcel. A pause is the whole order's, and is said once. */
export function restrictionsOnRecipients(
  recipients: Recipients,
  { isByAdmin }: Pick<ShippingRequest, 'isByAdmin'>,
): Restriction[] {
  const own = recipients.flatMap(({ shippingAddress: to, lines }, at) => {
    const mismatch = pinMismatch(to.postalCode, to);
    const found: Restriction[] = [
      ...(mismatch ? [{ code: 'PIN_MISMATCH', message: mismatch } as const] : []),
      ...restrictionsOn(lines, { to, pin: to.postalCode, isByAdmin }).filter(({ code }) => code !== 'PAUSED'),
    ];
    return found.map((one) => ({ ...one, recipient: at + 1, recipientName: to.name }));
  });
  return [...restrictionsOn([], { to: null, pin: null, isByAdmin }), ...own];
}

export function assertRecipientsUnrestricted(
  recipients: Recipients,
  sending: Pick<ShippingRequest, 'isByAdmin'>,
): void {
  assertUnrestricted([], { to: null, pin: null, isByAdmin: sending.isByAdmin });
  forEachRecipient(recipients, ({ shippingAddress }) => assertPinMatches(shippingAddress, 'shippingAddress'));
  const details = restrictionsOnRecipients(recipients, sending);
  if (details.length > 0) throw notDeliverable(details);
}
