import { say } from '@porunai/domain/sentences';
import { EVERYTHING, noteChange } from '@porunai/kit/changes';
import { errors } from '@strapi/utils';
import { CATEGORY, findGroups, findProducts, type GroupType } from './content';
import { validationError, type Write } from './write';

async function refuseIfInUse(uid: GroupType, documentId: string): Promise<void> {
  const users = await findProducts({ [uid === CATEGORY ? 'category' : 'district']: { documentId } });
  if (users.length === 0) return;
  const [group] = await findGroups(uid, { documentId });
  const names = users.slice(0, 5).map((product) => product.name);
  if (users.length > names.length) names.push('…');
  throw new errors.ApplicationError(
    say('group.inUse', { name: group?.name ?? '', products: names.join(', ') }),
  );
}

/** Filters name a category or district in any letter case, so two that differ only in case can't both exist. */
async function checkName(uid: GroupType, { action, params }: Write): Promise<void> {
  const name = params.data?.name;
  if (name === undefined) return;
  if (!name) throw validationError([{ path: ['name'], message: say('group.name') }]);
  const others = (await findGroups(uid)).filter(
    (group) => action !== 'update' || group.documentId !== params.documentId,
  );
  const twin = others.find((group) => group.name.toLowerCase() === name.toLowerCase());
  if (twin) throw validationError([{ path: ['name'], message: say('group.taken', { name: twin.name }) }]);
}

/** A write to a category or a district. */
export async function writeGroup(uid: GroupType, write: Write): Promise<unknown> {
  if (write.action === 'delete') await refuseIfInUse(uid, write.params.documentId ?? '');
  else await checkName(uid, write);
  const result = await write.run();
  await noteChange('catalogue', [EVERYTHING]);
  return result;
}
