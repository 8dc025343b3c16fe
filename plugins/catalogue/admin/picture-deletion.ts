import { adminApi } from '@strapi/strapi/admin';
import { confirm } from './confirm';

const IN_USE = 409;

/** The media library's lists, which it reads again after a deletion. */
const LISTS = [
  { type: 'Asset', id: 'LIST' },
  { type: 'Folder', id: 'LIST' },
  { type: 'Folder', id: 'STRUCTURE' },
] as const;

async function deleteOrAsk<Answer extends { error?: { status?: number; message?: string } }>(
  send: (config: { params?: object }) => Answer | PromiseLike<Answer>,
): Promise<Answer> {
  const answer = await send({});
  if (answer.error?.status !== IN_USE) return answer;
  const isSure = await confirm({
    title: 'Delete a picture that is in use?',
    lines: [
      ...String(answer.error.message).split('\n'),
      'A deleted picture leaves all these places. Where it was the only one, the shop shows a placeholder.',
    ],
    yes: 'Delete anyway',
    no: 'Keep',
  });
  return isSure ? send({ params: { evenIfUsed: true } }) : answer;
}

/**
 * The shop refuses to delete a picture in use, and names what uses it. These take the place of the media library's
 * two requests, to show those names and ask. The library loads later, and keeps a request that is already defined.
 */
export function askBeforeDeletingUsedPictures(): void {
  adminApi.enhanceEndpoints({ addTagTypes: ['Asset', 'Folder'] }).injectEndpoints({
    endpoints: (build) => ({
      deleteAsset: build.mutation<unknown, number>({
        queryFn: (id, _api, _options, send) =>
          deleteOrAsk((config) => send({ method: 'DELETE', url: `/upload/files/${id}`, config })),
        invalidatesTags: LISTS,
      }),
      bulkDeleteItems: build.mutation<unknown, object>({
        queryFn: (data, _api, _options, send) =>
          deleteOrAsk((config) => send({ method: 'POST', url: '/upload/actions/bulk-delete', data, config })),
        invalidatesTags: LISTS,
      }),
    }),
  });
}
