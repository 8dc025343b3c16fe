import { addDays, daysBetween } from '../delivery/calendar';
import { sumOf } from '../money/tax';
import { daysToSpare, type FreshRules, type Journey } from './shelf-life';

// Which batch a pack comes from, and which it goes back to.

export const MAX_BATCH_CODE = 40;

export interface Batch {
  code: string;
  madeOn: string;
  /** Null for what had no shelf life when it was made. */
  bestBefore: string | null;
  quantity: number;
}

/** A pack's stock. Its batches stand oldest first, and `loose` is what is in none. */
export interface Stock {
  loose: number;
  batches: Batch[];
}

/** So many packs of a batch or, with null, of none. */
export interface Portion {
  code: string | null;
  quantity: number;
}

/** What an order asks of the packs that it takes. */
export interface Freshness extends Journey {
  shelfLifeDays: number | null;
  /** The owner sends it anyway, so any batch will do that has not expired when it leaves. */
  isWaived?: boolean;
}

type Dates = Pick<Batch, 'madeOn' | 'bestBefore'>;

export function bestBeforeOf(madeOn: string, shelfLifeDays: number | null): string | null {
  return shelfLifeDays === null ? null : addDays(madeOn, shelfLifeDays);
}

/** The last day on which a batch may arrive, or null if it keeps. Without a shelf life, its own two dates give one. */
export function lastArrivalDay(batch: Dates, shelfLifeDays: number | null, rules: FreshRules): string | null {
  const bestBefore = batch.bestBefore ?? bestBeforeOf(batch.madeOn, shelfLifeDays);
  if (bestBefore === null) return null;
  return addDays(bestBefore, -daysToSpare(shelfLifeDays ?? daysBetween(batch.madeOn, bestBefore), rules));
}

export function isBatchFresh(batch: Dates, wanted: Freshness, rules: FreshRules): boolean {
  return wanted.arrivesOn <= (lastArrivalDay(batch, wanted.shelfLifeDays, rules) ?? wanted.arrivesOn);
}

export function hasExpired(batch: Dates, shelfLifeDays: number | null, day: string): boolean {
  return day > (batch.bestBefore ?? bestBeforeOf(batch.madeOn, shelfLifeDays) ?? day);
}

export function countOf(portions: { quantity: number }[]): number {
  return sumOf(portions, ({ quantity }) => quantity);
}

/** So many packs from the front of a row of portions, after passing over `offset`. It gives fewer if they run out. */
export function firstOf(portions: Portion[], quantity: number, offset = 0): Portion[] {
  let start = 0;
  return portions.flatMap(({ code, quantity: size }) => {
    const count = Math.min(start + size, offset + quantity) - Math.max(start, offset);
    start += size;
    return count > 0 ? { code, quantity: count } : [];
  });
}

/** What an order may take, in the order of taking. Loose stock counts as made when it leaves, so it is the newest. */
export function portionsForOrder({ loose, batches }: Stock, wanted: Freshness, rules: FreshRules): Portion[] {
  const fresh = batches.filter((batch) => isBatchFresh(batch, wanted, rules));
  const shortDated = batches.filter(
    (batch) =>
      wanted.isWaived && !fresh.includes(batch) && !hasExpired(batch, wanted.shelfLifeDays, wanted.leavesOn),
  );
  // Of those that are not fresh enough, the newest have the best chance.
  return [...fresh, { code: null, quantity: loose }, ...shortDated.toReversed()];
}

/** What goes when a count is lowered and no batch is named. Loose stock is first, so that a slip can be undone. */
export function portionsForCount({ loose, batches }: Stock): Portion[] {
  return [{ code: null, quantity: loose }, ...batches];
}

/** What a line still holds, in the order in which it took them. `changes` are its ledger's entries, oldest first. */
export function heldAfter(changes: { code: string | null; change: number }[]): Portion[] {
  const held: Portion[] = [];
  for (const { code, change } of changes) {
    if (change < 0) held.push({ code, quantity: -change });
    let left = Math.max(0, change);
    for (const portion of held.filter((one) => one.code === code).toReversed()) {
      const back = Math.min(left, portion.quantity);
      portion.quantity -= back;
      left -= back;
    }
  }
  return held.filter(({ quantity }) => quantity > 0);
}

/**
 * Where packs go back to. Parcels are filled from the front of what a line holds, so those of a parcel stand at its
 * `offset`, and those that never left are the last. What the ledger doesn't know of was loose.
 */
export function portionsToReturn(held: Portion[], quantity: number, offset = Infinity): Portion[] {
  const known = firstOf(held, quantity, Math.max(0, Math.min(offset, countOf(held) - quantity)));
  const rest = quantity - countOf(known);
  return rest > 0 ? [...known, { code: null, quantity: rest }] : known;
}
