import type { Group } from '@porunai/domain/api/catalogue/products';
import type { GroupInput } from '@porunai/domain/api/catalogue/editing';
import { catchUp } from '@porunai/kit/changes/change-log';
import { route, type Route } from '@porunai/kit/http/routes';
import { withPictures } from '@porunai/media/service';
import { listedGroup } from '../read-model/listing';
import { countBy } from '../read-model/views';
import type { GroupKind } from '../entries/stored';
import { deleteContent, saveContent } from '../entries/save';

async function save(kind: GroupKind, { id, image, ...fields }: GroupInput & { id?: string }): Promise<Group> {
  const saved = await withPictures(async (shelf) =>
    saveContent(kind, id, { ...fields, image: image && (await shelf.file(image, ['image'])) }),
  );
  await catchUp();
  return { ...listedGroup(saved), productCount: countBy(kind).get(saved.name) ?? 0 };
}

export const groupRoutes: Route[] = [
  route('POST /api/categories', ({ input }) => save('category', input)),
  route('PUT /api/categories/:id', ({ input }) => save('category', input)),
  route('DELETE /api/categories/:id', ({ input }) => deleteContent('category', input.id)),
  route('POST /api/districts', ({ input }) => save('district', input)),
  route('PUT /api/districts/:id', ({ input }) => save('district', input)),
  route('DELETE /api/districts/:id', ({ input }) => deleteContent('district', input.id)),
];
