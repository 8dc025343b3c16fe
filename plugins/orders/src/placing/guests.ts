import { assertNotBlocked, buyerKeyOf } from '@porunai/accounts/service';
import { advisoryLock, together } from '@porunai/kit/db/database';
import { lineOf } from '@porunai/kit/http/networks';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import type { OrderRow } from '../tables';
import type { Buyer } from './parties';

const ORDERS_PER_NETWORK: RateLimit = { name: 'guest orders', limit: 300, perSeconds: 60 * 60 };

export function isGuestOrder({ channel, account_id }: Pick<OrderRow, 'channel' | 'account_id'>): boolean {
  return channel === 'web' && account_id === null;
}

/** Anyone can type any phone. So a guest never uses up its owner's limits, gains their trust, or gets them blocked. */
export function guestKeyOf({ buyer_phone }: Pick<Buyer, 'buyer_phone'>): string {
  return buyerKeyOf({ phone: `guest ${buyer_phone}` });
}

/** Takes the place of an account's lock. Whoever is blocked can't come back as a guest with the same phone or address. */
export async function admitGuest(buyer: Buyer): Promise<void> {
  const { buyer_phone: phone, buyer_email: email } = buyer;
  await together(
    () => advisoryLock(`guest ${phone}`),
    () => assertNotBlocked(buyerKeyOf({ phone })),
    () => email && assertNotBlocked(buyerKeyOf({ email })),
  );
}

/** Call it outside the order's transaction. A refusal can tell something of a phone's owner, so refused tries count too. */
export function countGuestTry(address: string): Promise<void> {
  return consumeRateLimit(ORDERS_PER_NETWORK, lineOf(address));
}
