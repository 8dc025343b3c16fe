import { GAP_LIFE_MS, moveCursor } from '@porunai/kit/changes/cursor';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const ids = Array.from({ length: 30 }, (_, index) => index + 1);

test('a reader sees every committed change exactly once, in whatever order they commit', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(ids), fc.infiniteStream(fc.boolean()), (commits, readsNow) => {
      let cursor = { last: 0, gaps: new Map() };
      const seen = [];
      commits.forEach((_, index) => {
        if (!readsNow.next().value && index < commits.length - 1) return;
        const rows = commits.slice(0, index + 1).filter((id) => id > cursor.last || cursor.gaps.has(id));
        seen.push(...rows);
        cursor = moveCursor(cursor, rows, index);
      });
      expect(seen.toSorted()).toEqual(commits.toSorted());
    }),
  );
});

test('an id that was rolled back is not asked for for ever', () => {
  const cursor = moveCursor({ last: 0, gaps: new Map() }, [2], 0);
  expect([...moveCursor(cursor, [], GAP_LIFE_MS - 1).gaps.keys()]).toEqual([1]);
  expect([...moveCursor(cursor, [], GAP_LIFE_MS).gaps.keys()]).toEqual([]);
});
