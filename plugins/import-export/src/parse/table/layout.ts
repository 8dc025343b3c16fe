import type { ImportField, ImportFormat } from '@porunai/domain/catalogue/import-fields';
import type { Column, Table } from './table';

export type FieldColumns = Partial<Record<ImportField, Column>>;

/** Which column of a table holds what. */
export interface Layout {
  format: ImportFormat;
  fields: FieldColumns;
  isPaise?: boolean;
  /** The owner says that the prices leave out GST. */
  isBeforeGst?: boolean;
}

/** The first of these headings, as `headingKey`s, that the table has. */
export function columnOf(table: Table, ...keys: string[]): Column | undefined {
  return keys.flatMap((key) => table.columns.find((column) => column.key === key) ?? [])[0];
}

/** For a program's export, whose headings are fixed. */
export function fieldsByKey(table: Table, keys: Partial<Record<ImportField, string[]>>): FieldColumns {
  return Object.fromEntries(
    Object.entries(keys).flatMap(([field, names]) => {
      const column = columnOf(table, ...names);
      return column ? [[field, column]] : [];
    }),
  );
}

export function unusedColumns(table: Table, fields: FieldColumns): Column[] {
  const used = new Set(Object.values(fields));
  return table.columns.filter((column) => !used.has(column));
}
