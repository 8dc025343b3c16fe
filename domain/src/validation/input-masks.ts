import { isForeign, tenDigits } from '../identity/phone';
import { withPlainDigits } from './digits';

// What a field keeps of what is typed or pasted into it.

export function typedDigits(typed: string): string {
  return withPlainDigits(typed).replace(/\D/g, '');
}

export function typedPin(typed: string): string {
  return typedDigits(typed).slice(0, 6);
}

/**
 * At most ten digits. What may be a country code or a leading 0 stays until the number is whole: cutting
 * +91 90000 11111 short would leave 9190000111, which is somebody else's phone. Another country's number is never cut.
 */
export function typedPhone(typed: string): string {
  const kept = (/^[^\d+]*\+/.test(withPlainDigits(typed)) ? '+' : '') + typedDigits(typed);
  if (isForeign(kept)) return withPlainDigits(typed).trimStart();
  const prefix = /^(\+|00|0)?910?|^\+|^0/.exec(kept)?.[0] ?? '';
  const capped = kept.slice(0, prefix.length + 10);
  const isWhole = capped.length === prefix.length + 10;
  return tenDigits(kept)?.match(/^[6-9].*/)?.[0] ?? ((isWhole && tenDigits(capped)) || capped);
}
