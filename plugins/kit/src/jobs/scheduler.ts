import { logFailure } from '../host';

/** Work that repeats in every process, so it must be safe for two to do it at once. */
export interface Job {
  name: string;
  everySeconds: number;
  run(): Promise<unknown>;
}

const timers = new Set<NodeJS.Timeout>();
const running = new Map<Job, Promise<unknown>>();

let isIdle = false;

export function runNoJobs(): void {
  isIdle = true;
}

export function startJob(job: Job): void {
  if (isIdle) return;
  // Only the first of a run of failures is logged, or a database outage would be logged five times a second.
  let isFailing = false;
  const tick = (): void => {
    if (running.has(job)) return;
    const run = job.run().then(
      () => (isFailing = false),
      (error: unknown) => {
        if (!isFailing) logFailure(job.name, error);
        isFailing = true;
      },
    );
    running.set(
      job,
      run.finally(() => running.delete(job)),
    );
  };
  timers.add(setInterval(tick, job.everySeconds * 1000).unref());
}

export async function stopJobs(): Promise<void> {
  timers.forEach(clearInterval);
  timers.clear();
  await Promise.all(running.values());
}
