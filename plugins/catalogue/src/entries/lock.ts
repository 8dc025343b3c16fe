import { advisoryLock, inTransaction } from '@porunai/kit/db/database';

/** A transaction in which no one else writes content. The rules look at other rows (is this name taken?), which must hold still. */
export function withCatalogueLock<Result>(work: () => Promise<Result>): Promise<Result> {
  return inTransaction(async () => {
    await advisoryLock('catalogue');
    return work();
  });
}
