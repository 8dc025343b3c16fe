import { host } from '@porunai/kit/host';
import type { Core } from '@strapi/strapi';
import { FILE } from './library';

const FOLDER = 'plugin::upload.folder';
const DELETIONS = ['admin-file.destroy', 'admin-folder-file.deleteMany'];

/** What is no id is left for Strapi to refuse. */
function idsIn(sent: unknown): number[] {
  return [sent]
    .flat()
    .map(Number)
    .filter((id) => Number.isInteger(id) && id > 0 && id < 2 ** 31);
}

/** The files in these folders, and in the folders inside them. */
async function filesUnder(folderIds: number[]): Promise<number[]> {
  const { db } = host();
  const folders: { path: string }[] = await db.query(FOLDER).findMany({ where: { id: { $in: folderIds } } });
  if (folders.length === 0) return [];
  const places = folders.flatMap(({ path }) => [path, { $startsWith: `${path}/` }]);
  const files: { id: number }[] = await db
    .query(FILE)
    .findMany({ select: ['id'], where: { $or: places.map((folderPath) => ({ folderPath })) } });
  return files.map(({ id }) => id);
}

/**
 * Lets `check` refuse a deletion in the media library before any of its files is gone, unless the call says
 * `evenIfUsed`. Call it while plugins register: Strapi reads its routes before they start.
 */
export function guardDeletions(check: (fileIds: number[]) => Promise<void>): void {
  const guard: Core.MiddlewareHandler = async (ctx, next) => {
    if (ctx.query.evenIfUsed !== 'true') {
      const { body } = ctx.request as { body?: { fileIds?: unknown; folderIds?: unknown } };
      const named = idsIn(ctx.params.id ?? body?.fileIds);
      await check([...new Set([...named, ...(await filesUnder(idsIn(body?.folderIds)))])]);
    }
    await next();
  };
  const { admin } = host().plugin('upload').routes as Record<string, Core.Router>;
  for (const route of admin?.routes ?? []) {
    if (DELETIONS.includes(String(route.handler))) route.config = { ...route.config, middlewares: [guard] };
  }
}
