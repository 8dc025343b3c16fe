import { useSyncExternalStore } from 'react';

export interface Signal<Value> {
  get(): Value;
  set(value: Value): void;
  /** On the server, and while hydrating, it is the first value. */
  use(): Value;
}

/** A value that lasts as long as the page, for components far apart. */
export function signal<Value>(first: Value): Signal<Value> {
  const listeners = new Set<() => void>();
  let value = first;
  const get = (): Value => value;

  function set(next: Value): void {
    value = next;
    listeners.forEach((listener) => listener());
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function useValue(): Value {
    return useSyncExternalStore(subscribe, get, () => first);
  }

  return { get, set, use: useValue };
}
