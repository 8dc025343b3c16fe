import { logFailure } from '@porunai/kit/host';
import { isOutage } from '@porunai/kit/db/outage';
import { databaseHealthCheck } from '@porunai/kit/db/health-check';
import { startJob } from '@porunai/kit/jobs/scheduler';

/** A process that died during an outage could not start again until it was over, and would serve no pages meanwhile. */
export function surviveOutages(databaseUrl: string): void {
  startJob(databaseHealthCheck(databaseUrl));
  // Strapi starts some queries that nobody waits for.
  process.on('unhandledRejection', (reason) => {
    if (!isOutage(reason)) throw reason;
    logFailure('Work in the background', reason);
  });
}
