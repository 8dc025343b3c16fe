import type { ReactNode } from 'react';
import { useQueryParams } from '../../browser/use-query-params';
import { SearchBox } from '../../ui/forms/search-box';

/** A list's search box, whose words live in the address as `search`. */
export function ListSearch({ label }: { label: string }): ReactNode {
  const { query, change } = useQueryParams();
  return (
    <SearchBox
      label={label}
      name="search"
      value={query.get('search') ?? ''}
      onSearch={(search) => change({ search })}
    />
  );
}
