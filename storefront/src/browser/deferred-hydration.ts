import { startTransition } from 'react';

// Much of a page changes when its script takes over. React commits a change in one piece, so here it is given a few at a
// time, each batch after the one before is drawn. A cheap phone can scroll and answer taps in between.

const SHARE_OF_BATCH = { light: 1 / 8, heavy: 1 };
export type Effort = keyof typeof SHARE_OF_BATCH;

const waiting = new Map<() => void, Effort>();
const running = new Set<() => void>();
let isScheduled = false;

function runBatch(): void {
  isScheduled = false;
  let share = 0;
  for (const [update, effort] of waiting) {
    share += SHARE_OF_BATCH[effort];
    if (share > 1) break;
    waiting.delete(update);
    running.add(update);
    startTransition(update);
  }
}

function scheduleBatch(): void {
  if (isScheduled || running.size > 0 || waiting.size === 0) return;
  isScheduled = true;
  // A tab in the background draws no frames.
  (document.hidden ? setTimeout : requestAnimationFrame)(runBatch);
}

/** Gives the function to call once the change has been made, or is no longer wanted. */
export function scheduleHydration(update: () => void, effort: Effort): () => void {
  waiting.set(update, effort);
  scheduleBatch();
  return () => {
    waiting.delete(update);
    running.delete(update);
    scheduleBatch();
  };
}
