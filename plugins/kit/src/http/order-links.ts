import { timingSafeEqual } from 'node:crypto';
import type { Caller } from './routes';
import { keyedHash } from '../config/keyed-hash';

// The token of an order's private link is its id and a signature, so the dispatcher can check it with no table.
// A link that replaces an earlier one ends in its version, which the order's own row must then agree with.

const SIGNATURE_LENGTH = 24;
const TOKEN = new RegExp(`^([a-z0-9]+)-[0-9a-f]{${SIGNATURE_LENGTH}}([1-9]\\d{0,8})?$`);

function sign(text: string): string {
  return keyedHash(text).slice(0, SIGNATURE_LENGTH);
}

export function linkTokenOf(orderId: string, version: number): string {
  return `${orderId}-${sign(`order link ${orderId}${version ? ` ${version}` : ''}`)}${version || ''}`;
}

/** Shows, on the way back from a gateway, that the buyer had the link. The gateway's logs then don't hold the link itself. */
export function callbackKeyOf(orderId: string, version: number): string {
  return sign(`callback ${orderId} ${version}`);
}

/** Whoever holds a link is nobody in particular, and may see that one order. */
export function linkHolderOf(token = ''): Caller | null {
  const [, id, ending = 0] = TOKEN.exec(token) ?? [];
  const version = Number(ending);
  if (!id || !timingSafeEqual(Buffer.from(token), Buffer.from(linkTokenOf(id, version)))) return null;
  return {
    id: `link:${id}`,
    name: '',
    email: null,
    phone: null,
    isAdmin: false,
    link: { orderId: id, version },
  };
}
