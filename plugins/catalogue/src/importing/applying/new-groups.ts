import { inTransaction, advisoryLock } from '@porunai/kit/db/database';
import { findAll } from '../../stored';
import { groupInBulk } from '../../writing/bulk';
import { saveContent } from '../../writing/save';
import type { ImportPlan } from '../planning/plan-import';

const KINDS = ['category', 'district'] as const;

export async function addGroups({ newGroups }: ImportPlan): Promise<void> {
  await inTransaction(async () => {
    await advisoryLock('catalogue');
    for (const kind of KINDS) {
      for (const group of newGroups[kind]) group.id = await groupInBulk(kind, group.name, group.nameTa);
    }
  });
}

/** A category or district without a picture borrows that of its first product in the file, until an editor gives it one. */
export async function lendPictures({ products }: ImportPlan): Promise<void> {
  const written = products.filter(({ fate }) => fate === 'added' || fate === 'changed');
  for (const kind of KINDS) {
    for (const { documentId, name, image } of await findAll(kind)) {
      if (image) continue;
      const picture = written
        .filter(({ groups, target }) => (groups[kind] ?? target.before?.[kind])?.name === name)
        .map(({ pictures, target }) => (pictures ? pictures[0]?.fileId : target.before?.images?.[0]?.id))
        .find(Boolean);
      if (picture) await saveContent(kind, documentId, { image: picture });
    }
  }
}
