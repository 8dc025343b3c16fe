import fs from 'node:fs';
import path from 'node:path';
import type { Shape } from '@porunai/cms/shape';
import { environment } from '@porunai/kit/config/environment';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { connectToPostgres } from '../postgres/connection';
import { SQLITE_FILE } from './sqlite';
import { valuesIn, type Snapshot } from './tables';

export const THIS_VERSION: string = JSON.parse(
  fs.readFileSync(require.resolve('@porunai/kit/package.json'), 'utf8'),
).version;

/** Which version last opened some data, and how far its tables have come. */
export const dataVersion = z.object({
  version: z.string().regex(/^\d+\.\d+\.\d+[\w.+-]*$/),
  fingerprint: z.string(),
  fields: z.array(z.string()),
  /** By plugin, the migrations that have run. */
  steps: z.record(z.string(), z.array(z.string())),
});
export type DataVersion = z.output<typeof dataVersion>;

/** The first release left no mark. */
const UNMARKED = { version: '0.1.0', fingerprint: '', fields: [] };

export async function versionOf(snapshot: Snapshot): Promise<DataVersion> {
  const steps: DataVersion['steps'] = {};
  for (const { name } of snapshot.tables) {
    const plugin = /^(.+)_migrations_lock$/.exec(name)?.[1];
    if (plugin) steps[plugin] = (await valuesIn(snapshot, `${plugin}_migrations`, 'name')).map(String);
  }
  const [mark] = await valuesIn(snapshot, 'shop_version', 'mark');
  return { ...UNMARKED, ...JSON.parse(String(mark ?? '{}')), steps };
}

export async function markVersion({ fingerprint, fields }: Shape): Promise<void> {
  const { databaseUrl, dataDir } = environment();
  const mark = JSON.stringify({ version: THIS_VERSION, fingerprint, fields }).replaceAll("'", "''");
  const sql = `begin; create table if not exists shop_version (mark text);
    delete from shop_version; insert into shop_version (mark) values ('${mark}'); commit`;
  if (databaseUrl) {
    const client = await connectToPostgres(databaseUrl);
    await client.query(sql).finally(() => client.end());
  } else {
    const database = new Sqlite(path.join(dataDir, SQLITE_FILE));
    database.exec(sql);
    database.close();
  }
}

function isLater(version: string, than: string): boolean {
  const release = (text: string): string => text.replace(/[+-].*/, '');
  return release(version).localeCompare(release(than), 'en', { numeric: true }) > 0;
}

/**
 * What shows that the data is newer than this program, if anything does. Steps and fields are only ever added,
 * so one that is unknown here tells even between two builds with one number.
 */
export function newerThanThis({ version, steps, fields }: DataVersion, shape: Shape): string | undefined {
  if (isLater(version, THIS_VERSION)) return `Porunai ${version}, and this is ${THIS_VERSION}`;
  const [unknown] = [
    ...Object.entries(steps).flatMap(([plugin, names]) =>
      names
        .filter((name) => !Object.hasOwn(shape.migrations[plugin] ?? {}, name))
        .map((name) => `the migration ${plugin}/${name}`),
    ),
    ...fields.filter((field) => !shape.fields.includes(field)).map((field) => `the field ${field}`),
  ];
  return unknown && `it has ${unknown}, which this one lacks`;
}
