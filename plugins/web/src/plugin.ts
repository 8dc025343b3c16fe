import { setLivePageCheck } from '@porunai/catalogue/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { onStale } from '@porunai/kit/changes/cache-invalidation';
import type { Core } from '@strapi/strapi';
import { answerFromCache } from './cache-middleware';
import { formatCmsErrors } from './cms-gateway';
import { checkCmsPasswords } from './cms-passwords';
import { guardCmsSignIn } from './cms-sign-in';
import { handleRequest } from './dispatcher';
import { isLivePage } from './pages/redirects';
import { setupRoutes } from './setup/checklist';
import { logRequest, reportingCacheHits, startRequestLog } from './http/request-log';
import { buildRouteTable } from './api/route-table';
import { routes } from './routes';
import { dropWholeLists } from './api/whole-lists';

export default definePlugin({
  name: 'web',
  routes: [...routes, ...setupRoutes],
  jobs: [reportingCacheHits],
  middlewares: {
    cache: () => answerFromCache as Core.MiddlewareHandler,
    'request-log': () => logRequest as Core.MiddlewareHandler,
    dispatcher: () => handleRequest as Core.MiddlewareHandler,
    'cms-errors': () => formatCmsErrors as Core.MiddlewareHandler,
    'cms-sign-in': () => guardCmsSignIn as Core.MiddlewareHandler,
    'cms-passwords': () => checkCmsPasswords as Core.MiddlewareHandler,
  },
  start() {
    buildRouteTable();
    setLivePageCheck(isLivePage);
    startRequestLog();
    onStale(dropWholeLists);
  },
});
