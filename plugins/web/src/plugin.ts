import { definePlugin } from '@porunai/kit/define-plugin';
import { onStale } from '@porunai/kit/changes/cache-invalidation';
import type { Core } from '@strapi/strapi';
import { dropStale } from './cache';
import { limitCmsPasswords, formatCmsErrors } from './cms-gateway';
import { handleRequest } from './dispatcher';
import { setupRoutes } from './setup/checklist';
import { logRequest, reportingCacheHits, startRequestLog } from './http/request-log';
import { buildRouteTable } from './api/route-table';
import { routes } from './routes';
import { noteShortcut } from './shortcuts';
import { dropWholeLists } from './api/whole-lists';

export default definePlugin({
  name: 'web',
  routes: [...routes, ...setupRoutes],
  jobs: [reportingCacheHits],
  middlewares: {
    'request-log': () => logRequest as Core.MiddlewareHandler,
    shortcuts: () => noteShortcut as Core.MiddlewareHandler,
    dispatcher: () => handleRequest as Core.MiddlewareHandler,
    'cms-errors': () => formatCmsErrors as Core.MiddlewareHandler,
    'cms-passwords': () => limitCmsPasswords as Core.MiddlewareHandler,
  },
  start() {
    buildRouteTable();
    startRequestLog();
    onStale(dropStale);
    onStale(dropWholeLists);
  },
});
