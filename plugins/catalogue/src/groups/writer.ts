import { validateGroup } from '@porunai/domain/catalogue/rules/content';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { recordChange } from '@porunai/kit/changes/change-log';
import { host } from '@porunai/kit/host';
import { invalidContent, ApiError, assertValid } from '@porunai/kit/http/errors';
import { groupKey, GROUPS } from '../read-model/change-keys';
import { findAll, uidOf } from '../entries/repository';
import type { GroupKind, StoredGroup } from '../entries/stored';
import { oldGroupNames } from '../tables';
import type { Write, Writer } from '../entries/write';

const NAMES_SHOWN = 5;

/** By id, or by name in any letter case, as the shop's filters match it. */
export async function findGroup(kind: GroupKind, nameOrId: string): Promise<StoredGroup | undefined> {
  return (await findAll(kind)).find(
    (group) => group.documentId === nameOrId || group.name.toLowerCase() === nameOrId.toLowerCase(),
  );
}

async function assertNotInUse(kind: GroupKind, group: StoredGroup): Promise<void> {
  const [collection] = kind === 'category' ? await findAll('collection', { categories: group.id }) : [];
  if (collection)
    throw new ApiError(
      409,
      'IN_USE',
      formatMessage('group.inRule', { name: group.name, collection: collection.name ?? '' }),
    );
  const [users, count] = await host()
    .db.query(uidOf('product'))
    .findWithCount({ where: { [kind]: group.id }, select: ['name'], orderBy: 'id', limit: NAMES_SHOWN });
  if (count === 0) return;
  const names = users.map(({ name }: { name: string }) => name);
  if (count > names.length) names.push(formatMessage('group.more', { count: count - names.length }));
  throw new ApiError(
    409,
    'IN_USE',
    formatMessage('group.inUse', { name: group.name, products: names.join(', ') }),
  );
}

async function assertNameFree(kind: GroupKind, { data, source, before }: Write<GroupKind>): Promise<void> {
  const twin = await findGroup(kind, String(data.name ?? source?.name ?? ''));
  if (twin && twin.documentId !== before?.documentId)
    throw invalidContent([errorAt(['name'], 'group.taken', { name: twin.name })], 409, 'NAME_TAKEN');
}

/** Links that were shared keep working. */
async function keepOldName(kind: GroupKind, { name, documentId }: StoredGroup): Promise<void> {
  const row = { kind, name: name.toLowerCase(), group_id: documentId };
  await oldGroupNames().where(row).delete();
  await oldGroupNames().insert(row);
}

/** The earliest first. */
export async function formerGroupNames(): Promise<{ kind: GroupKind; name: string; groupId: string }[]> {
  const rows = await oldGroupNames().orderBy('id');
  return rows.map(({ kind, name, group_id: groupId }) => ({ kind, name, groupId }));
}

/** A write to a category or a district. */
export function groupWriter(kind: GroupKind): Writer<GroupKind> {
  return async (write) => {
    if (write.action === 'delete' && write.source) await assertNotInUse(kind, write.source);
    else await assertNameFree(kind, write);
    const saved = await write.run();
    if (saved) assertValid(validateGroup(saved, !write.before));
    else await oldGroupNames().where({ group_id: write.source?.documentId }).delete();
    const renamed = write.before?.name === saved?.name ? undefined : write.before;
    if (renamed) await keepOldName(kind, renamed);
    await recordChange('catalogue', renamed ? [GROUPS, groupKey(renamed.name)] : [GROUPS]);
  };
}
