import type { PageInput, SavedPage } from '@porunai/domain/api/catalogue/pages';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { deleteContent, saveContent } from '../entries/save';
import { findPage, shownPages } from './read-model';

async function save({ id, ...fields }: PageInput & { id?: string }): Promise<SavedPage> {
  const page = await saveContent('page', id, fields);
  return {
    _id: page.documentId,
    slug: page.slug,
    title: page.title ?? '',
    titleTa: page.titleTa ?? '',
    body: page.body ?? '',
    bodyTa: page.bodyTa ?? '',
    isShown: Boolean(page.isShown),
    updatedAt: page.updatedAt,
  };
}

export const pageRoutes: Route[] = [
  route('GET /api/pages', () =>
    shownPages().map(({ _id, slug, title, updatedAt }) => ({ _id, slug, title, updatedAt })),
  ),
  route('GET /api/pages/:id', ({ input }) => {
    const page = findPage(input.id);
    if (!page) throw notFound('page.notFound');
    return page;
  }),
  route('POST /api/pages', ({ input }) => save(input)),
  route('PUT /api/pages/:id', ({ input }) => save(input)),
  route('DELETE /api/pages/:id', ({ input }) => deleteContent('page', input.id)),
];
