import { toPaise, toRupees } from '../money/paise';
import { inSmallUnits, type PackSize } from './pack';

export interface UnitPrice {
  /** In rupees, to the paisa. */
  price: number;
  per: '100g' | 'kg' | 'litre' | 'piece';
}

/** What lets a shopper compare packs: the price of 100 g (a kilogram, from that size up), a litre or a piece. */
export function unitPriceOf(pack: PackSize, rupees: number): UnitPrice {
  const { value, unit } = inSmallUnits(pack);
  const of = (amount: number): number => toRupees(Math.round((toPaise(rupees) * amount) / value));
  if (unit === 'pcs') return { price: of(1), per: 'piece' };
  if (unit === 'ml') return { price: of(1000), per: 'litre' };
  return value < 1000 ? { price: of(100), per: '100g' } : { price: of(1000), per: 'kg' };
}
