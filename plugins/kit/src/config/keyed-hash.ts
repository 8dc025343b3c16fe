import { createHmac } from 'node:crypto';
import { secret } from './secrets';

/** Stands for a phone number or a network, so that a copy of the database alone doesn't say which. */
export function keyedHash(text: string): string {
  // A secret that every shop has from its first start, so processes with copies of the folder agree.
  return createHmac('sha256', secret('cms-tokens')).update(text).digest('hex');
}
