import { startTransition, useEffect, useOptimistic } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { filtersIn, type FilterKind, type Filters } from './shop-query';

type Changes = Partial<Record<FilterKind | 'q' | 'sort', string[]>>;

export interface Filtering {
  query: URLSearchParams;
  filters: Filters;
  /** Any change starts again from the first page. */
  change(changes: Changes, options?: { replace: boolean }): void;
  toggle(kind: FilterKind, value: string): void;
}

const SENT_AS = new Map(Object.entries({ category: 'category', district: 'district', product: 'q' }));

/** The shop's filters, which live in the address. The router is a moment behind a tap, and a tick must not be. */
export function useFilters(): Filtering {
  const [address, setAddress] = useSearchParams();
  const [query, showAtOnce] = useOptimistic(address);
  const filters = filtersIn(query);

  // A filter that comes as navigation state moves into the address, where it survives reload and sharing.
  const { filterType, filterValue } = useLocation().state ?? {};
  useEffect(() => {
    const name = SENT_AS.get(filterType);
    if (name && typeof filterValue === 'string') setAddress({ [name]: filterValue }, { replace: true });
  }, [filterType, filterValue, setAddress]);

  const change: Filtering['change'] = (changes, options) => {
    const next = new URLSearchParams(query);
    for (const [name, values] of Object.entries({ page: [], ...changes })) {
      next.delete(name);
      for (const value of values.filter(Boolean)) next.append(name, value);
    }
    // The filters stay in sight far down the list. What they find starts at its top.
    const results = document.getElementById('results');
    if (results && results.getBoundingClientRect().top < 0) results.scrollIntoView();
    startTransition(() => {
      showAtOnce(next);
      setAddress(next, options);
    });
  };

  function toggle(kind: FilterKind, value: string): void {
    const chosen: string[] = filters[kind];
    const kept = kind === 'rating' ? [] : chosen;
    change({ [kind]: chosen.includes(value) ? chosen.filter((other) => other !== value) : [...kept, value] });
  }
  return { query, filters, change, toggle };
}
