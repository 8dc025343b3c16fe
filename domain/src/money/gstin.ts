const SIGNS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A GSTIN is a state code, twelve signs, and a check character over those fourteen. */
export function isGstin(text: string): boolean {
  if (!/^\d\d[0-9A-Z]{13}$/.test(text)) return false;
  const sum = [...text.slice(0, 14)].reduce((total, sign, index) => {
    const product = SIGNS.indexOf(sign) * (index % 2 === 0 ? 1 : 2);
    return total + Math.floor(product / 36) + (product % 36);
  }, 0);
  return text[14] === SIGNS[(36 - (sum % 36)) % 36];
}
