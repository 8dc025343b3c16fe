/** How long a missing id is waited for. No transaction may stay open this long after noting a change. */
export const GAP_LIFE_MS = 10 * 60 * 1000;

/**
 * A reader's place in the change table. Ids are handed out before commit, so id 7 can appear
 * after id 8: every id skipped over is a gap, and is asked for again until it shows or grows old.
 */
export interface Cursor {
  last: number;
  /** When each missing id was first missed. */
  gaps: Map<number, number>;
}

export function moveCursor(cursor: Cursor, seenIds: number[], now: number): Cursor {
  const last = seenIds.reduce((highest, id) => Math.max(highest, id), cursor.last);
  const gaps = new Map([...cursor.gaps].filter(([, since]) => now - since < GAP_LIFE_MS));
  for (let id = cursor.last + 1; id < last; id++) gaps.set(id, now);
  for (const id of seenIds) gaps.delete(id);
  return { last, gaps };
}
