import { giveWay } from '@porunai/kit/jobs/give-way';

const MANY_LINES = 500;

/** Call between two passes over an order's lines, which may be 15,000. Pages need no database, so they can go on meanwhile. */
export async function giveWayIfLarge({ lines }: { lines: unknown[] }): Promise<void> {
  if (lines.length > MANY_LINES) await giveWay();
}
