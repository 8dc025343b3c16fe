// The program that own-process.ts starts. It is sent one task, and prints what that gives.
import { once } from 'node:events';
import path from 'node:path';
import { serialize } from 'node:v8';
import { knex, type Knex } from 'knex';
import { environment } from '../config/environment';
import { useConnection } from '../db/database';
import { postgresConfig } from '../db/postgres';
import { becomeExpendable } from './expendable';
import type { Failure, FileParts, Task } from './own-process';

// What this process prints is the result, so the database library must print nothing.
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

async function write(part: Uint8Array | string): Promise<void> {
  if (!process.stdout.write(part)) await once(process.stdout, 'drain');
}

async function run({ module, name, args, givesFile }: Task & { givesFile: boolean }): Promise<void> {
  await becomeExpendable();
  const connection = connect();
  useConnection(connection);
  // oxlint-disable-next-line typescript/no-require-imports -- the task names its module
  const result = await require(module)[name](...args);
  if (givesFile) for await (const part of result as FileParts) await write(part);
  else await write(serialize(result));
  await connection.destroy();
}

function fail({ message, stack, code }: NodeJS.ErrnoException): void {
  process.send?.({ message, stack, code } satisfies Failure, () => process.exit(1));
}

// Ctrl-C and a service manager signal this process too. The shop finishes its downloads first, and this ends with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit(1));
process.stdout.on('error', () => process.exit(1));
process.once('message', (task: Parameters<typeof run>[0]) =>
  run(task).then(() => process.stdout.write('', () => process.exit(0)), fail),
);
