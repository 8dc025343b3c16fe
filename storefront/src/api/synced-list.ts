import { oneAtATime } from '@porunai/domain/one-at-a-time';
import { signal } from '../browser/signal';
import { stored } from '../browser/storage';
import { asCallError, type CallError } from './client';
import { afterLoading, ownItems, unsynced, withChange, type Change, type ListItem } from './list-changes';
import { authToken, onSessionEnd, useUser } from './session';

interface Source<Item> {
  storageKey: string;
  /** Makes an item of whatever storage holds, or drops it. */
  revive(value: unknown): Item | undefined;
  /** Merges these items into the account's list, and gives that list. */
  load(userId: string, items: Item[]): Promise<Item[]>;
}

interface Mutation<Item> {
  /** Tells the server, which may answer with the item as it saved it. */
  send(userId: string): Promise<Item | void>;
  /** Whether the change stands in this browser although sending it failed. If not, it is undone. */
  keepOnError?(error: CallError): boolean;
}

/** Where a change ended up: with a guest, in the account, or only here because sending it failed. */
export type SavedTo = 'guest' | 'account' | 'unsent';

export interface SyncedList<Item> {
  get(): Item[];
  /** `isLoaded` is false while the account's list has yet to come. `items` is then this browser's last copy. */
  use(): { items: Item[]; isLoaded: boolean; error: CallError | undefined };
  /** Shows at once, and goes to the server after the changes before it. Rejects if it had to be undone. */
  change(changes: Change<Item>[], mutation: Mutation<Item>): Promise<SavedTo>;
  /** Says who is signed in. */
  follow(userId: string | undefined): void;
  refresh(): void;
  /** For when the page closes: what is still on its way is stored, and merged by the next page. */
  storePending(): void;
}

/** A list that a guest keeps in this browser, and someone signed in on the server, with a copy here. */
export function syncedList<Item extends ListItem>({
  storageKey,
  revive,
  load,
}: Source<Item>): SyncedList<Item> {
  const saved = stored('localStorage', storageKey, (text) =>
    (JSON.parse(text ?? '[]') as unknown[])
      .flatMap((value) => revive(value) ?? [])
      .reduce<Item[]>((items, to) => withChange(items, { _id: to._id, to }), []),
  );
  const pending = signal<Change<Item>[]>([]);
  const loading = signal<{ doneFor?: string; error?: CallError }>({});
  const enqueue = oneAtATime();
  let owner: string | undefined;
  let isRefreshing = false;

  const savedItems = (): Item[] => ownItems(saved.get(), owner);
  const save = (items: Item[]): void => saved.set(items.length > 0 ? JSON.stringify(items) : null);
  const store = (changes: Change<Item>[]): void => save(changes.reduce(withChange, savedItems()));
  // An answer that comes after a sign-out, in any tab, must not put the list back.
  const isStill = (userId: string): boolean => owner === userId && authToken.get() !== null;

  async function pull(userId: string): Promise<void> {
    if (!isStill(userId)) return;
    const served = await load(userId, unsynced(savedItems()));
    if (!isStill(userId)) return;
    save(afterLoading(savedItems(), served));
    loading.set({ doneFor: userId });
  }

  function refresh(): void {
    const userId = owner;
    if (!userId || isRefreshing) return;
    isRefreshing = true;
    void enqueue(() => pull(userId))
      .catch((error) => isStill(userId) && loading.set({ ...loading.get(), error: asCallError(error) }))
      .finally(() => (isRefreshing = false));
  }

  function follow(userId: string | undefined): void {
    if (userId === owner) return;
    owner = userId;
    isRefreshing = false;
    pending.set([]);
    loading.set({});
    refresh();
  }

  async function deliver(
    userId: string,
    changes: Change<Item>[],
    mutation: Mutation<Item>,
  ): Promise<SavedTo> {
    try {
      // The server can't change an item that it hasn't heard of.
      if (unsynced(savedItems()).some((item) => changes.some(({ _id }) => _id === item._id)))
        await pull(userId);
      const item = await mutation.send(userId);
      if (isStill(userId)) store(item ? [{ _id: item._id, to: item }] : changes);
      return 'account';
    } catch (thrown) {
      const error = asCallError(thrown);
      // A refusal often means that another device has changed the list.
      if (error.status === 404) refresh();
      if (!isStill(userId) || !mutation.keepOnError?.(error)) throw error;
      store(changes);
      return 'unsent';
    } finally {
      pending.set(pending.get().filter((change) => !changes.includes(change)));
    }
  }

  async function change(changes: Change<Item>[], mutation: Mutation<Item>): Promise<SavedTo> {
    const userId = owner;
    if (!userId) {
      store(changes);
      return 'guest';
    }
    pending.set([...pending.get(), ...changes]);
    return enqueue(() => deliver(userId, changes, mutation));
  }

  function useList(): ReturnType<SyncedList<Item>['use']> {
    const userId = useUser()?.uid;
    const { doneFor, error } = loading.use();
    const items = pending.use().reduce(withChange, ownItems(saved.use(), userId));
    return { items, isLoaded: !userId || doneFor === userId, error };
  }

  // Phones are shared: the next person sees nothing of this one's.
  onSessionEnd(() => {
    follow(undefined);
    save([]);
  });

  return {
    get: () => pending.get().reduce(withChange, savedItems()),
    use: useList,
    change,
    follow,
    refresh,
    storePending: () => void (pending.get().length > 0 && store(pending.get())),
  };
}

/** A failure that may be gone at the next try, unlike a refusal. */
export function isTransient({ status }: CallError): boolean {
  return status === 0 || status === 429 || status >= 500;
}

/** Removing what is gone already has succeeded. */
export async function ignoreNotFound(request: Promise<unknown>): Promise<void> {
  await request.catch((error: CallError) => error.status === 404 || Promise.reject(error));
}
