/** Items grouped by a key. Those whose key is empty are left out. */
export function indexBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !index.get(key)?.push(item)) index.set(key, [item]);
  }
  return index;
}
