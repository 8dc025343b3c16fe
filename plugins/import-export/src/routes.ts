import { toIndiaClock } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { route, type Route } from '@porunai/kit/http/routes';
import { exportCatalogue } from './export/export-catalogue';
import { latestProgress } from './import/lock';
import { importCatalogue } from './import/import-catalogue';
import { uploadedPictures } from './pictures/uploads';
import { importRedirects } from './redirects/import-redirects';

export const routes: Route[] = [
  route('POST /api/products/import', async ({ input: { file, pictures = [], ...choices }, caller }) =>
    importCatalogue({
      name: file.name,
      bytes: Buffer.from(await file.arrayBuffer()),
      pictures: await uploadedPictures(pictures),
      choices,
      actor: caller,
    }),
  ),
  route('POST /api/redirects/import', async ({ input: { file, dryRun } }) =>
    importRedirects(Buffer.from(await file.arrayBuffer()), dryRun),
  ),
  route('GET /api/products/import', latestProgress),
  route('GET /api/products/export', async ({ input }) => {
    const type = input.format ?? 'csv';
    return { name: `products-${toIndiaClock(now()).slice(0, 10)}`, type, bytes: await exportCatalogue(type) };
  }),
];
