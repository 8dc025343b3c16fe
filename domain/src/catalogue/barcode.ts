export const MAX_BARCODE = 48;

/** GS1 keeps these for use inside one shop, and for coupons. They are 14 digits long here. */
const RESTRICTED = /^(0{6}[02]|\d(0[245]|2|9[89]))/;

/** Without the spaces that are printed among its digits, or the apostrophe that keeps it text in a spreadsheet. */
export function tidyBarcode(typed: string): string {
  return typed.replace(/[\s\p{Cf}]/gu, '').replace(/^['’]/, '');
}

/** Equal for two codes that scanners and spreadsheets confuse: one drops a leading zero, and another adds it. */
export function barcodeKey(code: string): string {
  return code.replace(/^0+/, '').toLowerCase();
}

function looksLikeGtin(code: string): boolean {
  return /^(\d{8}|\d{12,14})$/.test(code);
}

/** An EAN, UPC or ISBN whose last digit checks the others. */
export function isGtin(code: string): boolean {
  const digits = [...code].reverse();
  const sum = digits.reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 3 : 1), 0);
  return looksLikeGtin(code) && sum % 10 === 0;
}

/** The code, if it names a product all over the world. Google and Meta refuse any other. */
export function worldwideGtin(code: string | undefined): string | undefined {
  return code && isGtin(code) && !RESTRICTED.test(code.padStart(14, '0')) ? code : undefined;
}

/** Any code of the shop's own will do, but one with a GTIN's length must be a GTIN. */
export function barcodeFault(
  code: string,
): 'barcode.shortened' | 'barcode.signs' | 'barcode.check' | undefined {
  if (/^\d([.,]\d+)?E\+\d+$/i.test(code)) return 'barcode.shortened';
  if (code.length > MAX_BARCODE || !/^[\w./-]+$/.test(code) || !/[1-9a-z]/i.test(code))
    return 'barcode.signs';
  return looksLikeGtin(code) && !isGtin(code) ? 'barcode.check' : undefined;
}
