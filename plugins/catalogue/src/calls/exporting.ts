import { toIndiaClock } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { route, type Route } from '@porunai/kit/http/routes';
import { exportCatalogue } from '../exporting/export-catalogue';

export const exportRoutes: Route[] = [
  route('GET /api/products/export', async ({ input }) => {
    const type = input.format ?? 'csv';
    return { name: `products-${toIndiaClock(now()).slice(0, 10)}`, type, bytes: await exportCatalogue(type) };
  }),
];
