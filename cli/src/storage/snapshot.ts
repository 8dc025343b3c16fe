import { environment } from '@porunai/kit/config/environment';
import { postgresSnapshot } from './postgres';
import { sqliteSnapshot } from './sqlite';
import type { Snapshot } from './tables';

/** Of the database that the settings name. It needs no Strapi, and changes nothing. */
export async function takeSnapshot(): Promise<Snapshot> {
  const { databaseUrl, dataDir } = environment();
  return databaseUrl ? postgresSnapshot(databaseUrl) : sqliteSnapshot(dataDir);
}

export async function lookAtDatabase<Result>(
  look: (snapshot: Snapshot) => Result | Promise<Result>,
): Promise<Result> {
  const snapshot = await takeSnapshot();
  try {
    return await look(snapshot);
  } finally {
    await snapshot.close();
  }
}
