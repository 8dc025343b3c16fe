import { countPacks } from '../catalogue/pack';
import { addDays, daysBetween } from '../delivery/calendar';
import { daysToSpare, type FreshRules, type Journey } from './shelf-life';

// Which batch a pack comes from, and which it goes back to.

export const MAX_BATCH_CODE = 40;

export interface Batch {
  code: string;
  madeOn: string;
  /** Null for what had no shelf life when it was made. */
  bestBefore: string | null;
  quantity: number;
  /** Its sale is stopped. No order may take it, or leave with it. */
  isRecalled?: true;
  /** It is in a deal for short-dated stock, whose name gives its best-before day. So it may arrive up to that day. */
  isClearance?: true;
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
  /** The share that must be left is a rule for delivery. The counter sells a batch up to its best-before day. */
  isOverCounter?: boolean;
}

type Dates = Omit<Batch, 'code' | 'quantity'>;

export function bestBeforeOf(madeOn: string, shelfLifeDays: number | null): string | null {
  return shelfLifeDays === null ? null : addDays(madeOn, shelfLifeDays);
}

/** The last day on which a batch may arrive, or null if it keeps. Without a shelf life, its own two dates give one. */
export function lastArrivalDay(batch: Dates, shelfLifeDays: number | null, rules: FreshRules): string | null {
  const bestBefore = batch.bestBefore ?? bestBeforeOf(batch.madeOn, shelfLifeDays);
  if (bestBefore === null || batch.isClearance) return bestBefore;
  return addDays(bestBefore, -daysToSpare(shelfLifeDays ?? daysBetween(batch.madeOn, bestBefore), rules));
}

export function isBatchFresh(batch: Dates, wanted: Freshness, rules: FreshRules): boolean {
  if (batch.isRecalled) return false;
  if (wanted.isOverCounter) return !hasExpired(batch, wanted.shelfLifeDays, wanted.arrivesOn);
  return wanted.arrivesOn <= (lastArrivalDay(batch, wanted.shelfLifeDays, rules) ?? wanted.arrivesOn);
}

export function hasExpired(batch: Dates, shelfLifeDays: number | null, day: string): boolean {
  return day > (batch.bestBefore ?? bestBeforeOf(batch.madeOn, shelfLifeDays) ?? day);
}

/** Whether the owner may still choose to send it, fresh or not. */
export function isFitToSell(batch: Dates, shelfLifeDays: number | null, day: string): boolean {
  return !batch.isRecalled && !hasExpired(batch, shelfLifeDays, day);
}

export const BATCH_PROBLEMS = ['recalled', 'expired', 'notFresh'] as const;
export type BatchProblem = (typeof BATCH_PROBLEMS)[number];

/** What speaks against packing it for an order. */
export function problemOf(batch: Dates, wanted: Freshness, rules: FreshRules): BatchProblem | undefined {
  if (batch.isRecalled) return 'recalled';
  if (hasExpired(batch, wanted.shelfLifeDays, wanted.leavesOn)) return 'expired';
  return isBatchFresh(batch, wanted, rules) ? undefined : 'notFresh';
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
      wanted.isWaived && !fresh.includes(batch) && isFitToSell(batch, wanted.shelfLifeDays, wanted.leavesOn),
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

/** So many packs from the end of a row. Any that it lacks were taken before there were batches, and so were loose. */
export function lastOf(portions: Portion[], quantity: number): Portion[] {
  const spare = countPacks(portions) - quantity;
  return spare < 0 ? [{ code: null, quantity: -spare }, ...portions] : firstOf(portions, quantity, spare);
}

/** A row without some packs. Those of each batch go from the front. */
export function without(portions: Portion[], gone: Portion[]): Portion[] {
  const left = new Map<Portion['code'], number>();
  for (const { code, quantity } of gone) left.set(code, quantity + (left.get(code) ?? 0));
  return portions.flatMap(({ code, quantity }) => {
    const count = Math.min(quantity, left.get(code) ?? 0);
    left.set(code, (left.get(code) ?? 0) - count);
    return count < quantity ? { code, quantity: quantity - count } : [];
  });
}
