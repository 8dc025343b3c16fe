import { logFailure } from '@porunai/kit/host';
import { isOutage } from '@porunai/kit/db/outage';
import { watchPostgres } from '@porunai/kit/db/postgres-watch';

/** A process that died during an outage could not start again until it was over, and would serve no pages meanwhile. */
export function surviveOutages(databaseUrl: string): void {
  void watchPostgres(databaseUrl);
  // Strapi starts some queries that nobody waits for.
  process.on('unhandledRejection', (reason) => {
    if (!isOutage(reason)) throw reason;
    logFailure('Work in the background', reason);
  });
}
