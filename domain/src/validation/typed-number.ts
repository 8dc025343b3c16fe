import { withPlainDigits } from './digits';

/** Figures and signs as a keyboard types them, in lower case: full-width digits and ½ too. */
export function plain(text: string): string {
  if (/^[!-~]*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, withPlainDigits)
    .replace(/[‐-―−]/g, '-')
    .replace(/⁄/g, '/')
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .trim();
}

/** In threes, or in India's twos and a three. */
export const GROUPED = /^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d\d)+,\d{3})$/;

const MAX_LENGTH = 60;

/** What people write before and after the figure. */
const SIGNS = {
  rupees: /^(₹|rs\.?|inr|ரூ\.?) ?| ?(\/[-=]|₹|rs\.?|rupees?|inr|ரூபாய்)$/g,
  percent: / ?%$/,
};
export type NumberUnit = keyof typeof SIGNS;

/** A number as people type and paste it: 1,250, or with a unit Rs. 80/- and 5%. Undefined where it would be a guess, as for 2,5. */
export function typedNumber(text: string, unit?: NumberUnit): number | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  // A text that is copied from a chat or a web page may carry unseen marks. A raised ² would become a digit.
  const cleaned = plain(text.replace(/\p{Cf}/gu, '').replace(/\p{No}/gu, '?'));
  const figure = unit ? cleaned.replace(SIGNS[unit], '') : cleaned;
  const whole = /^[-+]?([\d,]*)(\.\d*)?$/.exec(figure)?.[1];
  if (whole === undefined || !/\d/.test(figure)) return undefined;
  return whole.includes(',') && !GROUPED.test(whole) ? undefined : Number(figure.replaceAll(',', ''));
}
