import { once } from 'node:events';
import path from 'node:path';
import { workerData } from 'node:worker_threads';
import { knex, type Knex } from 'knex';
import { environment } from '../config/environment';
import { useConnection } from '../db/database';
import { postgresConfig } from '../db/postgres';
import type { FileParts, FileTask } from './large-file';

// What this thread prints is the file, so the database library must print nothing.
const SILENT = { warn: () => undefined, error: () => undefined, deprecate: () => undefined };

function connect(): Knex {
  const { databaseUrl, dataDir } = environment();
  const sqlite = {
    client: 'better-sqlite3',
    connection: { filename: path.join(dataDir, 'shop.sqlite'), options: { readonly: true } },
    useNullAsDefault: true,
  };
  return knex({
    ...(databaseUrl ? postgresConfig(databaseUrl) : sqlite),
    compileSqlOnError: false,
    log: SILENT,
  } as Knex.Config);
}

async function writeFile({ module, name, args }: FileTask): Promise<void> {
  const connection = connect();
  useConnection(connection);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the task names its module
  const parts: FileParts = await require(module)[name](...args);
  for await (const part of parts) if (!process.stdout.write(part)) await once(process.stdout, 'drain');
  await connection.destroy();
}

void writeFile(workerData);
