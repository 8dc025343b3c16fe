import { language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import { route, type Route } from '@porunai/kit/http/routes';
import { currentBrand } from './read-model';
import { saveBrand } from './writer';

export const brandRoutes: Route[] = [
  route('GET /api/brand', () => contentIn(language(), currentBrand())),
  route('PUT /api/brand', async ({ input }) => {
    await saveBrand(input);
    return currentBrand();
  }),
];
