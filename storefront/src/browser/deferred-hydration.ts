import { startTransition } from 'react';

// Much of a page changes when its script takes over. React commits a change in one piece, so here it is given a few at a
// time, each lot after the one before is drawn. A cheap phone can scroll and answer taps in between.

const SHARE_OF_A_LOT = { light: 1 / 8, heavy: 1 };
export type Effort = keyof typeof SHARE_OF_A_LOT;

const waiting = new Map<() => void, Effort>();
const waking = new Set<() => void>();
let isBooked = false;

function wakeLot(): void {
  isBooked = false;
  let share = 0;
  for (const [wake, effort] of waiting) {
    share += SHARE_OF_A_LOT[effort];
    if (share > 1) break;
    waiting.delete(wake);
    waking.add(wake);
    startTransition(wake);
  }
}

function bookNextLot(): void {
  if (isBooked || waking.size > 0 || waiting.size === 0) return;
  isBooked = true;
  // A tab in the background draws no frames.
  (document.hidden ? setTimeout : requestAnimationFrame)(wakeLot);
}

/** Gives the function to call once the change has been made, or is no longer wanted. */
export function wakeInTurn(wake: () => void, effort: Effort): () => void {
  waiting.set(wake, effort);
  bookNextLot();
  return () => {
    waiting.delete(wake);
    waking.delete(wake);
    bookNextLot();
  };
}
