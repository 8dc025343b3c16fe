// Contact apps wrap copied numbers in invisible direction marks (Cf).
const SEPARATORS = /[\s().\p{Pd}\p{Cf}]/gu;

/**
 * The ten digits of a number as people type or paste it, or null. Length decides whether
 * a leading 91 is the country code: 9198765432 is itself a ten-digit number.
 */
export function tenDigits(typed: string): string | null {
  const digits = typed.replace(SEPARATORS, '');
  return /^(?:(?:\+|00|0)?910?|0)?(\d{10})$/.exec(digits)?.[1] ?? null;
}

/** An Indian mobile number as it is stored and served (+91 and ten digits), or null. */
export function mobileNumber(typed: string): string | null {
  const digits = tenDigits(typed);
  return digits !== null && /^[6-9]/.test(digits) ? `+91${digits}` : null;
}

/** A number of any country: a plus and 10 to 15 digits. One with no country code, or India's, must be an Indian mobile. */
export function internationalNumber(typed: string): string | null {
  const compact = typed.replace(SEPARATORS, '');
  return /^\+(?!91)[1-9]\d{9,14}$/.test(compact) ? compact : mobileNumber(compact.replace(/^\+91(?=\+)/, ''));
}

export function formatPhone(phone: string): string {
  return phone.replace(/^\+91(\d{5})(\d{5})$/, '+91 $1 $2');
}
