import path from 'node:path';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { sessionName } from '@porunai/kit/db/peers';
import { takeOnConnection } from '@porunai/kit/db/postgres-watch';
import type { Client } from 'pg';
import { KNEX_LOG } from '@porunai/kit/logging/log';

interface SqliteConnection {
  pragma(statement: string): unknown;
}

const { databaseUrl, dataDir } = environment();

const sqlite = {
  client: 'sqlite',
  connection: { filename: path.join(dataDir, 'shop.sqlite') },
  useNullAsDefault: true,
  pool: {
    afterCreate(
      connection: SqliteConnection,
      done: (error: null, connection: SqliteConnection) => void,
    ): void {
      connection.pragma('journal_mode = WAL');
      // In WAL mode the default would let a power cut take the last paid orders with it.
      connection.pragma('synchronous = FULL');
      connection.pragma('foreign_keys = ON');
      done(null, connection);
    },
  },
};

const postgres = {
  client: 'postgres',
  connection: {
    connectionString: databaseUrl,
    application_name: sessionName(),
    connectionTimeoutMillis: 10_000,
    // A statement is sent without waiting for the answer to the last, which `sendAhead()` relies on for its speed.
    pipeline: true,
  },
  pool: {
    min: 0,
    max: 10,
    afterCreate: (client: Client, done: (error: unknown, client: Client) => void): void =>
      void takeOnConnection(client).then(
        () => done(null, client),
        (error: unknown) => done(error, client),
      ),
  },
  // The pool would say so at each try, many times a second. Whatever wanted the connection reports it too.
  log: {
    warn: (text: unknown): unknown =>
      /^(Acquire c|C)onnection error/i.test(String(text)) || host().log.warn(text),
  },
};

// A failed query is logged without its values, which may be a shopper's details or a token's hash.
export default {
  connection: { ...(databaseUrl ? postgres : sqlite), compileSqlOnError: false, log: KNEX_LOG },
};
