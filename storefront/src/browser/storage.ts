import { useSyncExternalStore } from 'react';

export interface Stored<Value> {
  get(): Value;
  /** Null removes it. */
  set(text: string | null): void;
  /** The value, kept in step across tabs. On the server, and while hydrating, it is the empty one. */
  use(): Value;
}

/**
 * One key of browser storage. `parse` gets null for a missing key, and what it can't read counts as missing.
 * Where storage is blocked or full, the value lasts as long as the page.
 */
export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  key: string,
  parse: (text: string | null) => Value,
): Stored<Value> {
  const empty = parse(null);
  const listeners = new Set<() => void>();
  let latest = { text: null as string | null, value: empty };
  let isUnsaved = false;

  function remember(text: string | null): void {
    if (text === latest.text) return;
    try {
      latest = { text, value: parse(text) };
    } catch {
      latest = { text, value: empty };
    }
  }

  function get(): Value {
    try {
      if (!isUnsaved) remember(window[area].getItem(key));
    } catch {
      isUnsaved = true;
    }
    return latest.value;
  }

  function set(text: string | null): void {
    remember(text);
    try {
      if (text === null) window[area].removeItem(key);
      else window[area].setItem(key, text);
    } catch {
      isUnsaved = true;
    }
    notify();
  }

  function notify(): void {
    listeners.forEach((listener) => listener());
  }

  /** Every wishlist button on a page subscribes, and they share one listener on the window. */
  function subscribe(listener: () => void): () => void {
    if (listeners.size === 0) window.addEventListener('storage', notify);
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) window.removeEventListener('storage', notify);
    };
  }

  function useValue(): Value {
    return useSyncExternalStore(subscribe, get, () => empty);
  }

  return { get, set, use: useValue };
}
