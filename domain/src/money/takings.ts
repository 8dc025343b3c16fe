import type { Paise } from './paise';
import { sumOf } from './tax';

/** The ways in which money reaches a person at the shop. */
export const TAKING_METHODS = ['cash', 'upi', 'bank'] as const;
export type TakingMethod = (typeof TAKING_METHODS)[number];

/** By method, less the refunds that were paid that way. */
export type Takings = Record<TakingMethod, Paise>;

/** A refund is an entry below zero. */
export function takingsOf(entries: { method: TakingMethod; amount: Paise }[]): Takings {
  const by = (method: TakingMethod): Paise =>
    sumOf(entries, (one) => (one.method === method ? one.amount : 0));
  return { cash: by('cash'), upi: by('upi'), bank: by('bank') };
}

/** Below zero, the drawer is short. */
export function cashDifference(count: { float: Paise; taken: Paise; counted: Paise }): Paise {
  return count.counted - count.float - count.taken;
}
