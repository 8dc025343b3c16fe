import { createHash, timingSafeEqual } from 'node:crypto';

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** In a time that tells nothing of the secret. Nothing matches one that is not set. */
export function matchesSecret(given: string, secret: string | undefined): boolean {
  return Boolean(secret && timingSafeEqual(digestOf(given), digestOf(secret)));
}
