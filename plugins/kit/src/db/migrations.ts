import type { Knex } from 'knex';

/**
 * Steps by name, run once each in the order of their names. A released step is never edited: add another.
 * A step uses only the `knex` that it is given, since a restore runs it with no shop loaded.
 */
export type Migrations = Record<`${number}-${string}`, (knex: Knex) => Promise<void>>;

export async function migrate(plugin: string, migrations: Migrations, database: Knex): Promise<void> {
  const steps = new Map(Object.entries(migrations));
  const source: Knex.MigrationSource<string> = {
    getMigrations: async () => [...steps.keys()].sort(),
    getMigrationName: (name) => name,
    getMigration: async (name) => ({
      up: async (knex) => steps.get(name)?.(knex),
      down: () => Promise.reject(new Error('Migrations only run forwards')),
    }),
  };
  await database.migrate.latest({ tableName: `${plugin}_migrations`, migrationSource: source });
}

export function time(table: Knex.TableBuilder, name: string): Knex.ColumnBuilder {
  return table.timestamp(name, { useTz: true, precision: 3 });
}

/** A column of whole paise that the database itself keeps from going negative. */
export function paise(table: Knex.CreateTableBuilder, name: string): void {
  table.integer(name).notNullable();
  table.check('?? >= 0', [name]);
}
