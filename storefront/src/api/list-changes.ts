/** An item of a cart or a wishlist. It has a `userId` once that shopper's account has it. */
export interface ListItem {
  _id: string;
  userId?: string;
}

/** What an item becomes; null removes it. It names the result and not the step, so applying it twice does no harm. */
export interface Change<Item> {
  _id: string;
  to: Item | null;
}

export function withChange<Item extends ListItem>(items: Item[], { _id, to }: Change<Item>): Item[] {
  if (!to) return items.filter((item) => item._id !== _id);
  if (!items.some((item) => item._id === _id)) return [...items, to];
  return items.map((item) => (item._id === _id ? to : item));
}

/** Without what was saved to somebody else's account. */
export function ownItems<Item extends ListItem>(items: Item[], uid: string | undefined): Item[] {
  return items.filter(({ userId }) => !userId || userId === uid);
}

export function unsynced<Item extends ListItem>(items: Item[]): Item[] {
  return items.filter(({ userId }) => !userId);
}

/** The account's list, and then what the account could not take, so that nothing vanishes without a word. */
export function afterLoading<Item extends ListItem>(local: Item[], served: Item[]): Item[] {
  return [...served, ...unsynced(local).filter((item) => !served.some(({ _id }) => _id === item._id))];
}
