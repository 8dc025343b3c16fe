import type { ServedRedirect } from '@porunai/domain/api/catalogue/redirects';
import { addressKey } from '@porunai/domain/pages/redirects';
import { route, type Route } from '@porunai/kit/http/routes';
import { withCatalogueLock } from '../entries/lock';
import { findAll } from '../entries/repository';
import type { Stored } from '../entries/stored';
import { deleteContent, saveContent } from '../entries/save';
import { missingAddresses, suggestionFor } from './missing-addresses';
import { redirectFor } from './read-model';

function served({ documentId, from, to }: Stored['redirect']): ServedRedirect {
  return { _id: documentId, from, to };
}

export const redirectRoutes: Route[] = [
  route('GET /api/redirects', async ({ input: { page, limit } }) => {
    const all = (await findAll('redirect')).reverse();
    return { redirects: all.slice((page - 1) * limit, page * limit).map(served), total: all.length };
  }),

  route('POST /api/redirects', ({ input }) =>
    withCatalogueLock(async () => {
      const [existing] = await findAll('redirect', { from: addressKey(input.from).replaceAll('\0', '') });
      return served(await saveContent('redirect', existing?.documentId, input));
    }),
  ),

  route('DELETE /api/redirects/:id', ({ input }) => deleteContent('redirect', input.id)),

  route('GET /api/admin/missing-addresses', async ({ input }) => {
    const open = (await missingAddresses.list()).filter(({ key }) => !redirectFor(key));
    const rows = open.slice((input.page - 1) * input.limit, input.page * input.limit);
    return {
      addresses: rows.map(({ key, ...row }) => ({ path: key, ...row, suggestion: suggestionFor(key) })),
      total: open.length,
    };
  }),

  route('POST /api/admin/missing-addresses/clear', async ({ input }) => ({
    count: await missingAddresses.clear(input.paths),
  })),
];
