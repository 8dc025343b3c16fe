import type { ReactNode } from 'react';
import styles from './list-table.module.css';

export type Column<Row> = [heading: string, cell: (row: Row) => ReactNode];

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
            {columns.map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
