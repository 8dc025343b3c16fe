import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Caller } from './routes';
import { secret } from '../config/secrets';

// The token of an order's private link is its id and a signature, so the dispatcher can check it with no table.

const SIGNATURE_LENGTH = 24;
const TOKEN = new RegExp(`^([a-z0-9]+)-[0-9a-f]{${SIGNATURE_LENGTH}}$`);

export function linkTokenOf(orderId: string): string {
  // A secret that every shop has from its first start, so processes with copies of the folder agree.
  const signature = createHmac('sha256', secret('cms-tokens')).update(`order link ${orderId}`).digest('hex');
  return `${orderId}-${signature.slice(0, SIGNATURE_LENGTH)}`;
}

/** Whoever holds a link is nobody in particular, and may see that one order. */
export function linkHolderOf(token = ''): Caller | null {
  const orderId = TOKEN.exec(token)?.[1];
  if (!orderId || !timingSafeEqual(Buffer.from(token), Buffer.from(linkTokenOf(orderId)))) return null;
  return { id: `link:${orderId}`, name: '', email: null, phone: null, isAdmin: false, onlyOrder: orderId };
}
