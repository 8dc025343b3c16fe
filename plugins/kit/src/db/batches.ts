import type { Knex } from 'knex';

const BATCH_SIZE = 200;

/** The rows that a query chooses, in its order, a few at a time. Rows that are added after the first step are left out. */
export async function* inBatches<Row extends { serial: number }>(
  chosen: Knex.QueryBuilder,
  table: () => Knex.QueryBuilder<Row, Row[]>,
): AsyncGenerator<Row[]> {
  const serials: number[] = await chosen.pluck('serial');
  for (let at = 0; at < serials.length; at += BATCH_SIZE) {
    const some = serials.slice(at, at + BATCH_SIZE);
    const found = new Map(((await table().whereIn('serial', some)) as Row[]).map((row) => [row.serial, row]));
    yield some.flatMap((serial) => found.get(serial) ?? []);
  }
}
