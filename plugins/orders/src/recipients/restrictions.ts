import type { Restriction } from '@porunai/domain/api/orders/orders';
import { ApiError } from '@porunai/kit/http/errors';
import { assertPinMatches, pinMismatch } from '@porunai/kit/places/addresses';
import { assertUnrestricted, restrictionsOn, type ShippingRequest } from '../placing/restrictions';
import type { PricedRecipient } from './pricing';
import { aboutRecipient, forEachRecipient } from './refusals';

const MOST_NAMED = 5;

type Recipients = PricedRecipient<Parameters<typeof restrictionsOn>[0][number]>[];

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
    return found.map((one) => ({ ...one, recipient: at + 1 }));
  });
  return [...restrictionsOn([], { to: null, pin: null, isByAdmin }), ...own];
}

/** The message names the first few, and `details` has them all. */
export function assertRecipientsUnrestricted(
  recipients: Recipients,
  sending: Pick<ShippingRequest, 'isByAdmin'>,
): void {
  assertUnrestricted([], { to: null, pin: null, isByAdmin: sending.isByAdmin });
  forEachRecipient(recipients, ({ shippingAddress }) => assertPinMatches(shippingAddress, 'shippingAddress'));
  const details = restrictionsOnRecipients(recipients, sending);
  const named = details
    .slice(0, MOST_NAMED)
    .map(({ recipient = 1, message }) =>
      aboutRecipient(recipient - 1, recipients[recipient - 1]?.shippingAddress.name ?? '', message),
    );
  if (details.length > 0) throw new ApiError(409, 'NOT_DELIVERABLE', named.join(' '), { details });
}
