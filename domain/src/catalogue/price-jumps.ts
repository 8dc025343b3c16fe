import { inSmallUnits, kindOf, type PackDraft } from './pack';

/** A digit too many or too few changes a price at least this much. */
const MANY_TIMES = 5;

/** Whether a price changes so much that it may be a typing mistake. A price of nothing is for the rules to refuse. */
export function isPriceJump(before: number, after: number): boolean {
  return before > 0 && after > 0 && Math.max(before, after) >= MANY_TIMES * Math.min(before, after);
}

/** The same for a pack, whose price may simply have followed its new size. */
export function isPackPriceJump(before: PackDraft, after: PackDraft): boolean {
  const [oldPrice, newPrice] = [before.price ?? 0, after.price ?? 0];
  if (!isPriceJump(oldPrice, newPrice)) return false;
  const [oldSize, newSize] = [kindOf(before), kindOf(after)].map((kind) => kind && inSmallUnits(kind));
  if (!oldSize || !newSize || oldSize.unit !== newSize.unit) return true;
  return isPriceJump(oldPrice / oldSize.value, newPrice / newSize.value);
}
