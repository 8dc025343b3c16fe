import { logFailure } from '@porunai/kit/host';
import { isOutage } from '@porunai/kit/db/outage';
import { databaseHealthCheck } from '@porunai/kit/db/health-check';
import { isNoRoom } from '@porunai/kit/disk/full-disk';
import { startJob } from '@porunai/kit/jobs/scheduler';

/** A process that died during an outage could not start again until it was over, and would serve no pages meanwhile. */
export function surviveOutages(databaseUrl: string | undefined): void {
  if (databaseUrl) startJob(databaseHealthCheck(databaseUrl));
  // The log may be a file on a full disk. Its lines are then lost, and the shop goes on.
  for (const log of [process.stdout, process.stderr]) log.on('error', () => undefined);
  // Node ignores this signal of a limit on file sizes, but a library of Strapi's exits on it if nobody else listens.
  process.on('SIGXFSZ', () => undefined);
  // Strapi starts some queries that nobody waits for.
  process.on('unhandledRejection', (reason) => {
    if (!isOutage(reason) && !isNoRoom(reason)) throw reason;
    logFailure('Work in the background', reason);
  });
}
