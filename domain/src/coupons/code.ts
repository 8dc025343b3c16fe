import { withPlainDigits } from '../validation/digits';

/** As it is stored and compared: " first5 " is FIRST5. */
export function tidyCode(typed: string): string {
  return withPlainDigits(typed.normalize('NFKC'))
    .replace(/\s/g, '')
    .replace(/\p{Pd}/gu, '-')
    .toUpperCase();
}

export function isCode(tidied: string): boolean {
  return /^[\p{L}\p{M}\d_-]{1,40}$/u.test(tidied);
}
