import { rateLimited } from '@porunai/kit/http/errors';

type Limited = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs so many pieces of work at once, in the order in which they came, and refuses when too many wait. */
export function concurrencyLimit({ atOnce, mostWaiting }: { atOnce: number; mostWaiting: number }): Limited {
  let running = 0;
  const waiting: (() => void)[] = [];

  return async (work) => {
    if (waiting.length >= mostWaiting) throw rateLimited(10);
    if (running < atOnce) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
