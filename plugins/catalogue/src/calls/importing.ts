import { route, type Route } from '@porunai/kit/http/routes';
import { latestProgress } from '../importing/applying/turn';
import { importCatalogue } from '../importing/import-catalogue';
import { picturesSent } from '../importing/pictures/supplied';

export const importRoutes: Route[] = [
  route('POST /api/products/import', async ({ input: { file, pictures = [], ...choices }, caller }) =>
    importCatalogue({
      name: file.name,
      bytes: Buffer.from(await file.arrayBuffer()),
      pictures: await picturesSent(pictures),
      choices,
      actor: caller,
    }),
  ),
  route('GET /api/products/import', latestProgress),
];
