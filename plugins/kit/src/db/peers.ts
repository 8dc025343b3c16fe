import { createHash } from 'node:crypto';
import { db } from './database';
import { host } from '../host';
import { secret } from '../config/secrets';

/** What PostgreSQL lists this process's sessions under. It is equal for processes that have the same secrets. */
export function sessionName(): string {
  return `porunai ${createHash('sha256')
    .update(`mark ${secret('outbox')}`)
    .digest('hex')
    .slice(0, 8)}`;
}

/** The secrets stay out of the database, so that a copy of it opens nothing. Processes must share them some other way. */
export async function warnOfOtherSecrets(): Promise<void> {
  const other = await db()('pg_stat_activity')
    .whereRaw("datname = current_database() and application_name ~ '^porunai [0-9a-f]{8}$'")
    .whereNot('application_name', sessionName())
    .first('pid');
  if (other) {
    host().log.warn(
      'Another process on this database has other secrets, so phone codes, queued mail and CMS sign-ins of one will fail on the other. Give them one DATA_DIR, or copies of its secrets folder.',
    );
  }
}
