import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { pageIn, useQueryParams } from '../../browser/use-query-params';
import { Pagination } from '../../ui/navigation/pagination';
import styles from './list-table.module.css';

const PAGE_SIZE = 20;

/** What a list's call needs to give the page that the address names. */
export function usePaging(): { page: number; limit: number } {
  return { page: pageIn(useQueryParams().query), limit: PAGE_SIZE };
}

/** `prose` takes the room that is left. On a phone, it and `actions` take a card's whole width, with no heading. */
export type Column<Row> = [heading: string, cell: (row: Row) => ReactNode, kind?: 'prose' | 'actions'];

interface Props<Row> {
  columns: Column<Row>[];
  rows: Row[];
  keyOf(row: Row): string;
}

/** A table on a laptop, and a card for each row on a phone. */
export function ListTable<Row>({ columns, rows, keyOf }: Props<Row>): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(([heading, cell, kind]) => (
              <td key={heading} data-heading={heading} className={kind && styles[kind]}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The page of a list that the address names. Its children stand in for an empty list. */
export function PagedTable<Row>({
  total,
  children,
  ...table
}: Props<Row> & { total: number | undefined; children: ReactNode }): ReactNode {
  const { query, linkTo } = useQueryParams();
  const pages = Math.ceil((total ?? 0) / PAGE_SIZE);
  if (table.rows.length === 0) {
    // The last row of the last page has just been dealt with, or the link is old.
    const isPastTheEnd = pages > 0 && pageIn(query) > pages;
    return isPastTheEnd ? <Navigate to={linkTo({ page: String(pages) })} replace /> : children;
  }
  return (
    <>
      <ListTable {...table} />
      <Pagination pages={pages} />
    </>
  );
}
