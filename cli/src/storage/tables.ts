import { z } from 'zod';

const NAME = z.string().min(1).max(200);

/** A table, in terms that mean the same on either database. */
export const storedTable = z.object({
  name: NAME,
  columns: z.array(
    z.object({
      name: NAME,
      kind: z.enum(['text', 'integer', 'bigint', 'decimal', 'boolean', 'time', 'json', 'bytes']),
    }),
  ),
  /** The column that the database numbers, and the last number that it gave out. */
  counter: z.object({ column: NAME, last: z.int() }).optional(),
});

export type Table = z.output<typeof storedTable>;
export type Kind = Table['columns'][number]['kind'];

/** A time is in milliseconds, JSON is its text, and bytes are in base64. */
export type Value = string | number | boolean | null;

/** A database as it stood at one moment. */
export interface Snapshot {
  tables: Table[];
  /** A few hundred at a time, each in the order of the table's columns. */
  rows(table: Table): AsyncIterable<Value[][]>;
  close(): Promise<void>;
}

export const ROWS_AT_ONCE = 500;

const KINDS: [RegExp, Kind][] = [
  [/^(bigint|int8)$/, 'bigint'],
  [/^(integer|int[24])$/, 'integer'],
  [/^(float|real|double|numeric|decimal)/, 'decimal'],
  [/^bool/, 'boolean'],
  [/^(datetime|timestamp)/, 'time'],
  [/^json/, 'json'],
  [/^(blob|bytea)$/, 'bytes'],
];

/** Any other type, such as a date, is carried as the text that the database writes and reads. */
export function kindOf(type: string): Kind {
  return KINDS.find(([pattern]) => pattern.test(type.toLowerCase()))?.[1] ?? 'text';
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function columnList(table: Table): string {
  return table.columns.map(({ name }) => quoted(name)).join(', ');
}

/** One column of a small table, or nothing if there is no such table. */
export async function valuesIn(
  { tables, rows }: Pick<Snapshot, 'tables' | 'rows'>,
  name: string,
  column: string,
  where?: { column: string; value: Value },
): Promise<Value[]> {
  const table = tables.find((one) => one.name === name);
  if (!table) return [];
  const cell = (row: Value[], of: string): Value =>
    row[table.columns.findIndex((one) => one.name === of)] ?? null;
  const values: Value[] = [];
  for await (const batch of rows(table)) {
    for (const row of batch)
      if (!where || cell(row, where.column) === where.value) values.push(cell(row, column));
  }
  return values;
}

/** Strapi makes this table before any of the shop's. */
export function holdsShop({ tables }: Pick<Snapshot, 'tables'>): boolean {
  return tables.some(({ name }) => name === 'strapi_database_schema');
}
