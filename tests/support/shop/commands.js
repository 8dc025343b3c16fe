import fs from 'node:fs';
import path from 'node:path';
import { commandLine, launch } from './process.js';
import { sqlOn } from './shop.js';

/** Runs one of the shop's commands on some data, to its end. */
export async function runCommand(data, ...words) {
  const running = launch(data, { command: commandLine(...words) });
  return { code: await running.exited, output: running.output };
}

/** The same, for a step that must work. Gives what it printed. */
export async function mustRun(data, ...words) {
  const { code, output } = await runCommand(data, ...words);
  if (code !== 0) throw new Error(`${words[0]} failed: ${output}`);
  return output;
}

/** Every picture and secret, by its name. */
export function filesIn({ DATA_DIR }) {
  const names = fs
    .readdirSync(DATA_DIR, { recursive: true })
    .filter((name) => /^(secrets|public\/uploads)\//.test(name));
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(DATA_DIR, name), 'base64')]),
  );
}

export function backupsIn({ DATA_DIR }) {
  const folder = path.join(DATA_DIR, 'backups');
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
}

const SHAPES = {
  sqlite: `select t.name as owner, c.name || ' ' || c.type || ' ' || c."notnull" || ' ' || coalesce(c.dflt_value, '') as part
      from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table'
    union select t.name, k."from" || ' ' || k."table" || ' ' || k.on_delete
      from sqlite_master t, pragma_foreign_key_list(t.name) k where t.type = 'table'
    union select tbl_name, name from sqlite_master where type = 'index'`,
  postgres: `select table_name::text as owner,
        concat_ws(' ', column_name, udt_name, character_maximum_length, numeric_scale, is_nullable, column_default) as part
      from information_schema.columns where table_schema = 'public'
    union select tablename::text, indexdef from pg_indexes where schemaname = 'public'
    union select conrelid::regclass::text, conname || ' ' || pg_get_constraintdef(oid)
      from pg_constraint where connamespace = 'public'::regnamespace`,
};

/** Every column, index and constraint, but for those of the tables in which Strapi notes its own upgrades. */
export async function shapeOf(data) {
  return (await sqlOn(data, SHAPES[data.DATABASE_URL ? 'postgres' : 'sqlite']))
    .filter(({ owner }) => !/^(strapi_migrations|strapi_database_schema)/.test(owner))
    .map(({ owner, part }) => `${owner}: ${part}`)
    .sort();
}
