/** The same as sorting and taking the first `count`, without putting the rest in order. */
export function topK<Item>(items: Item[], count: number, compare: (a: Item, b: Item) => number): Item[] {
  let best: Item[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (last !== undefined && compare(item, last) >= 0) continue;
    if (best.push(item) < count * 2) continue;
    best = best.sort(compare).slice(0, count);
    last = best.at(-1);
  }
  return best.sort(compare).slice(0, count);
}
