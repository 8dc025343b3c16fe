/** The zero of Devanagari and of the eight scripts after it, such as Tamil, is 0x66 into a block of 0x80. */
const INDIC_DIGIT = /(?=\p{Nd})[\u0966-\u0d6f]/gu;

/** With 0 to 9 for the digits of India's scripts and for full-width ones, and without the unseen marks that pasting brings. */
export function withPlainDigits(typed: string): string {
  return typed
    .replace(INDIC_DIGIT, (digit) => String((digit.charCodeAt(0) % 0x80) - 0x66))
    .replace(/[＋０-９]/g, (sign) => sign.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '');
}
