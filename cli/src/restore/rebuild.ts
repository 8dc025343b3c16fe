import { storedShape } from '@porunai/cms/shape';
import { migrate } from '@porunai/kit/db/migrations';
import { Database } from '@strapi/database';
import type { Knex } from 'knex';
import { valuesIn, type Kind, type Table } from '../storage/tables';
import type { Unpacked } from './unpack';

type Connection = ConstructorParameters<typeof Database>[0]['connection'];

const PLAIN_TYPES: Record<Kind, (table: Knex.TableBuilder, name: string) => unknown> = {
  text: (table, name) => table.text(name),
  integer: (table, name) => table.integer(name),
  bigint: (table, name) => table.bigInteger(name),
  decimal: (table, name) => table.double(name),
  boolean: (table, name) => table.boolean(name),
  time: (table, name) => table.datetime(name, { useTz: false }),
  json: (table, name) => table.json(name),
  bytes: (table, name) => table.binary(name),
};

/** Strapi's layer over knex alone, with no content types, so it syncs nothing. */
export function openDatabase(connection: Connection, archive: Unpacked): Database {
  return new Database({
    // A failed query is reported without its values, which are shoppers' details.
    connection: { ...connection, pool: { min: 1, max: 1 }, compileSqlOnError: false } as Connection,
    // It insists on a folder, from which it is never asked to run anything.
    settings: { migrations: { dir: archive.folder } },
  });
}

/** For what has no recipe: Strapi's three tables of bookkeeping, the version mark, and anything added by hand. */
async function addPlainly(knex: Knex, { name, columns, counter }: Table): Promise<void> {
  const existing = Object.keys(await knex(name).columnInfo());
  const missing = columns.filter((column) => !existing.includes(column.name));
  if (missing.length === 0) return;
  await knex.schema[existing.length > 0 ? 'alterTable' : 'createTable'](name, (table) => {
    for (const column of missing) {
      if (column.name === counter?.column) table.increments(column.name);
      else PLAIN_TYPES[column.kind](table, column.name);
    }
  });
}

/**
 * Makes the archive's tables, empty, as its own version would have made them on this database: Strapi's from the
 * schema that Strapi had stored, and ours by the migrations that had run. The next start upgrades them like any others.
 */
export async function rebuildTables(database: Database, knex: Knex, archive: Unpacked): Promise<void> {
  const schema = (await valuesIn(archive, 'strapi_database_schema', 'schema')).at(-1);
  if (schema)
    await database.schema.builder.createTables(JSON.parse(String(schema)).tables, knex as Knex.Transaction);

  for (const [plugin, steps] of Object.entries(storedShape().migrations)) {
    const ran = archive.data.steps[plugin];
    if (ran)
      await migrate(
        plugin,
        Object.fromEntries(Object.entries(steps).filter(([name]) => ran.includes(name))),
        knex,
      );
  }

  for (const table of archive.tables) await addPlainly(knex, table);
  // Migrations add some rows, which the archive has too.
  for (const { name } of archive.tables) await knex(name).delete();
}
