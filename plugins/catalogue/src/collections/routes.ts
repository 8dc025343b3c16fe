import type { CollectionInput, SavedCollection } from '@porunai/domain/api/catalogue/collections';
import { COLLECTION_ORDERS } from '@porunai/domain/catalogue/rules/collection';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { invalidContent, notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { withPictures } from '@porunai/media/service';
import { idsNamed } from '../entries/ids-named';
import { deleteContent, saveContent } from '../entries/save';
import { findGroup } from '../groups/writer';
import { collectionOf, findCollection, shownCollections } from './read-model';

async function categoriesNamed(names: string[]): Promise<string[]> {
  const ids = new Set<string>();
  for (const name of new Set(names)) {
    const category = await findGroup('category', name);
    if (!category)
      throw invalidContent([errorAt(['categories'], 'group.unknown', { kind: 'category', name })]);
    ids.add(category.documentId);
  }
  return [...ids];
}

async function save(input: CollectionInput & { id?: string }): Promise<SavedCollection> {
  const { id, image, productIds, categories, sort, ...fields } = input;
  const data = {
    ...fields,
    products: productIds && (await idsNamed('product', productIds)),
    categories: categories && (await categoriesNamed(categories)),
    productOrder: Object.entries(COLLECTION_ORDERS).find(([, each]) => each === sort)?.[0],
  };
  const saved = await withPictures(async (shelf) =>
    saveContent('collection', id, { ...data, image: image && (await shelf.file(image, ['image'])) }),
  );
  return {
    ...collectionOf(saved),
    productIds: saved.products.map(({ documentId }) => documentId),
    isShown: Boolean(saved.isShown),
  };
}

export const collectionRoutes: Route[] = [
  route('GET /api/collections', shownCollections),
  route('GET /api/collections/:id', ({ input }) => {
    const collection = findCollection(input.id);
    if (!collection) throw notFound('page.notFound');
    return collectionOf(collection);
  }),
  route('POST /api/collections', ({ input }) => save(input)),
  route('PUT /api/collections/:id', ({ input }) => save(input)),
  route('DELETE /api/collections/:id', ({ input }) => deleteContent('collection', input.id)),
];
