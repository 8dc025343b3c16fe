/** A whole number of paise. Rupees exist only at the edges: the API, the CMS form and the screen. */
export type Paise = number;

export const MAX_PRICE: Paise = 10_00_000_00;
/** Keeps every stored amount inside a 32-bit column. */
export const MAX_ORDER_TOTAL: Paise = 1_00_00_000_00;

export function toPaise(rupees: number): Paise {
  return Math.round(rupees * 100);
}

export function toRupees(paise: Paise): number {
  return paise / 100;
}

/** Forgives floating-point dust (0.1 + 0.2) but not a third decimal. */
export function isWholePaise(rupees: number): boolean {
  return Math.abs(rupees * 100 - toPaise(rupees)) < 1e-4;
}

/** ₹1,25,000 or ₹19.50. Written out because Intl differs between the server and old phones. */
export function formatRupees(rupees: number): string {
  const paise = Math.abs(toPaise(rupees));
  const whole = String(Math.floor(paise / 100)).replace(/\B(?=(\d{2})*\d{3}$)/g, ',');
  const fraction = paise % 100 === 0 ? '' : `.${String(paise % 100).padStart(2, '0')}`;
  return `${rupees < 0 ? '-' : ''}₹${whole}${fraction}`;
}

export function formatPaise(paise: Paise): string {
  return formatRupees(toRupees(paise));
}

/** A price as the API serves it, with the list price beside it only when that is higher, and any MRP. */
export function servePrice(
  price: Paise,
  { listPrice, mrp }: { listPrice: Paise; mrp?: Paise },
): { price: number; originalPrice?: number; mrp?: number } {
  return {
    price: toRupees(price),
    originalPrice: listPrice > price ? toRupees(listPrice) : undefined,
    mrp: mrp && toRupees(mrp),
  };
}
