/** Thirty-two signs with no 0, O, 1 or I, so that nothing is misheard on the phone. */
const ALPHABET = '23456789abcdefghjklmnpqrstuvwxyz';

export function readableCode(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

export function orderNumberOf(orderId: string): string {
  return orderId.slice(-8).toUpperCase();
}
