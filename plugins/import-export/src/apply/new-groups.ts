import { findAll, findOrCreateGroup, saveContent, withCatalogueLock } from '@porunai/catalogue/service';
import type { ImportPlan } from '../plan/plan-import';

const KINDS = ['category', 'district'] as const;

export async function addGroups({ newGroups }: ImportPlan): Promise<void> {
  await withCatalogueLock(async () => {
    for (const kind of KINDS) {
      for (const group of newGroups[kind]) group.id = await findOrCreateGroup(kind, group.name, group.nameTa);
    }
  });
}

/** A category or district without a picture borrows that of its first product in the file, until an editor gives it one. */
export async function lendPictures({ products }: ImportPlan): Promise<void> {
  const written = products.filter(({ outcome }) => outcome === 'added' || outcome === 'changed');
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
