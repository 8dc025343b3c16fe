import { afterEach, expect, test, vi } from 'vitest';
import { holdNewProducts, takeNewProducts } from '../../../plugins/catalogue/src/read-model/new-products';

vi.mock('../../../plugins/catalogue/src/search/product-index', () => ({ indexWordsAhead() {} }));
afterEach(() => void vi.useRealTimers());

test('an import’s new products are shown together every ten seconds, even if the import is killed', () => {
  vi.useFakeTimers();
  const shown = [];
  const show = () => shown.push(takeNewProducts().map(({ facts }) => facts._id));
  for (const ids of [['a', 'b'], ['b', 'c'], ['d']]) {
    holdNewProducts(
      ids.map((_id) => ({ facts: { _id } })),
      show,
    );
    vi.advanceTimersByTime(6000);
  }
  expect(shown).toEqual([['a', 'b', 'c']]);
  vi.runAllTimers();
  expect(shown).toEqual([['a', 'b', 'c'], ['d']]);
});
