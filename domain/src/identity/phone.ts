import { withPlainDigits } from '../validation/digits';

function compacted(typed: string): string {
  return withPlainDigits(typed).replace(/[\s().\p{Pd}]/gu, '');
}

/**
 * The ten digits of a number as people type or paste it, or null. Length decides whether
 * a leading 91 is the country code: 9198765432 is itself a ten-digit number.
 */
export function tenDigits(typed: string): string | null {
  return /^(?:(?:\+|00|0)?910?|0)?(\d{10})$/.exec(compacted(typed))?.[1] ?? null;
}

/** An Indian mobile number as it is stored and served (+91 and ten digits), or null. */
export function mobileNumber(typed: string): string | null {
  const digits = tenDigits(typed);
  return digits !== null && /^[6-9]/.test(digits) ? `+91${digits}` : null;
}

/** A number of any country: a plus and 10 to 15 digits. One with no country code, or India's, must be an Indian mobile. */
export function internationalNumber(typed: string): string | null {
  const compact = compacted(typed);
  return /^\+(?!91)[1-9]\d{9,14}$/.test(compact) ? compact : mobileNumber(compact.replace(/^\+91(?=\+)/, ''));
}

/** Whether what is typed begins with the code of another country. */
export function isForeign(typed: string): boolean {
  return /^(\+|00)(?!91|9$)[1-9]/.test(compacted(typed));
}

/** A buyer's own phone: an Indian mobile, or a plus and the 7 to 15 digits of any other country. */
export function contactNumber(typed: string): string | null {
  if (!isForeign(typed)) return mobileNumber(typed);
  // In +44 (0)20, the 0 is dialled only from inside that country.
  const number = compacted(typed.replace('(0)', '')).replace(/^00/, '+');
  return /^\+\d{7,15}$/.test(number) ? number : null;
}

export function formatPhone(phone: string): string {
  return phone.replace(/^\+91(\d{5})(\d{5})$/, '+91 $1 $2');
}
