import { useSearchParams } from 'react-router-dom';

type Changes = Record<string, string | undefined>;

export interface QueryParams {
  query: URLSearchParams;
  /** The address with some filters changed. A new filter starts from the first page. */
  linkTo(changes: Changes): string;
  change(changes: Changes): void;
}

export function pageIn(query: URLSearchParams): number {
  const page = query.get('page') ?? '';
  return /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1;
}

/** Filters and paging live in the address, so they survive reload, sharing and Back. */
export function useQueryParams(): QueryParams {
  const [query, setQuery] = useSearchParams();
  const changed = (changes: Changes): URLSearchParams => {
    const next = new URLSearchParams(query);
    for (const [name, value] of Object.entries({ page: undefined, ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    return next;
  };
  return {
    query,
    linkTo: (changes) => `?${changed(changes)}`,
    change: (changes) => setQuery(changed(changes)),
  };
}
