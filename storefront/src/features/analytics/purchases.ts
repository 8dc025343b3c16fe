import { stored } from '../../browser/storage';

// A purchase is counted only by the browser that made it, so opening the order again, or elsewhere, adds nothing.

const KEPT = 10;

/** Whether each of the last few orders is dealt with, by its id. */
const placed = stored(
  'localStorage',
  'placedOrders',
  (text): Record<string, boolean> => ({ ...JSON.parse(text ?? '{}') }),
);

function mark(id: string, isDone: boolean): void {
  placed.set(
    JSON.stringify(Object.fromEntries(Object.entries({ ...placed.get(), [id]: isDone }).slice(-KEPT))),
  );
}

export function notePlaced(id: string): void {
  if (!(id in placed.get())) mark(id, false);
}

export function forgetPlaced(): void {
  placed.set(null);
}

export function useUncountedOrders(): string[] {
  return Object.entries(placed.use()).flatMap(([id, isDone]) => (isDone ? [] : id));
}

/** True only the first time, also among tabs. */
export function claimOrder(id: string): boolean {
  if (placed.get()[id] !== false) return false;
  mark(id, true);
  return true;
}
