import path from 'node:path';
import { environment } from '@porunai/kit/environment';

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
  connection: { connectionString: databaseUrl },
  pool: { min: 0, max: 10 },
};

// A failed query is logged without its values, which may be a shopper's details or a token's hash.
export default { connection: { ...(databaseUrl ? postgres : sqlite), compileSqlOnError: false } };
