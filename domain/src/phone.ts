/**
 * The ten digits of a number as people type or paste it, or null. Length decides whether
 * a leading 91 is the country code: 9198765432 is itself a ten-digit number.
 */
export function tenDigits(typed: string): string | null {
  // Contact apps wrap copied numbers in invisible direction marks (Cf).
  const digits = typed.replace(/[\s().\p{Pd}\p{Cf}]/gu, '');
  return /^(?:(?:\+|00|0)?910?|0)?(\d{10})$/.exec(digits)?.[1] ?? null;
}

/** An Indian mobile number as it is stored and served (+91 and ten digits), or null. */
export function mobileNumber(typed: string): string | null {
  const digits = tenDigits(typed);
  return digits !== null && /^[6-9]/.test(digits) ? `+91${digits}` : null;
}

export function formatPhone(phone: string): string {
  return phone.replace(/^\+91(\d{5})(\d{5})$/, '+91 $1 $2');
}
