import path from 'node:path';
import { environment } from '@porunai/kit/config/environment';
import { postgresConfig } from '@porunai/kit/db/postgres';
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

// A failed query is logged without its values, which may be a shopper's details or a token's hash.
export default {
  connection: {
    ...(databaseUrl ? postgresConfig(databaseUrl) : sqlite),
    compileSqlOnError: false,
    log: KNEX_LOG,
  },
};
