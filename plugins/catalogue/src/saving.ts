import { EVERYTHING, noteChange } from '@porunai/kit/changes';
import { inTransaction, takeTurn } from '@porunai/kit/database';
import { host } from '@porunai/kit/host';
import { CATEGORY, DISTRICT, FILE, PRODUCT } from './content';
import { tidy, type Write } from './write';
import { writeGroup } from './write-group';
import { writeProduct } from './write-product';

const WRITES = ['create', 'update', 'clone', 'delete'];

const WRITERS: Record<string, ((write: Write) => Promise<unknown>) | undefined> = {
  [PRODUCT]: writeProduct,
  [CATEGORY]: (write) => writeGroup(CATEGORY, write),
  [DISTRICT]: (write) => writeGroup(DISTRICT, write),
};

/** Puts the shop's rules around every content write, and notes the change in that write's own transaction. */
export function guardContent(): void {
  host().documents.use(({ uid, action, params }, next) => {
    const writer = WRITERS[uid];
    if (!writer || !WRITES.includes(action)) return next();
    const write = { action, params, run: next } as Write;
    tidy(write);
    return inTransaction(async () => {
      // The rules look at other rows (is this name taken, is this category in use), which must hold still meanwhile.
      await takeTurn('catalogue');
      return writer(write);
    }) as ReturnType<typeof next>;
  });

  // The media library goes around the document service.
  const noteMediaChange = (): Promise<void> => inTransaction(() => noteChange('catalogue', [EVERYTHING]));
  host().db.lifecycles.subscribe({
    models: [FILE],
    afterUpdate: noteMediaChange,
    afterDelete: noteMediaChange,
    afterDeleteMany: noteMediaChange,
  });
}
