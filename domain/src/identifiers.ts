/** Thirty-two signs with no 0, O, 1 or I, so that nothing is misheard on the phone. */
const ALPHABET = '23456789abcdefghjklmnpqrstuvwxyz';

export function readableCode(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

export function orderNumberOf(orderId: string): string {
  return orderId.slice(-8).toUpperCase();
}

/** The part of a product's address made from its name. A name with no Latin letters or digits gives "". */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words ?? []).join('-').slice(0, 80).replace(/-$/, '');
}
