import { definePlugin } from '@porunai/kit/define-plugin';
import { onStale } from '@porunai/kit/changes/cache-invalidation';
import type { Core } from '@strapi/strapi';
import { dropStale } from './cache';
import { limitCmsPasswords, showRefusals } from './cms-gate';
import { frontDoor } from './front-door';
import { openingRoutes } from './opening/checklist';
import { logRequest, reportingCacheHits, startRequestLog } from './request-log';
import { buildRouteTable } from './route-table';
import { routes } from './routes';
import { noteShortcut } from './shortcuts';
import { dropWholeLists } from './whole-lists';

export default definePlugin({
  name: 'web',
  routes: [...routes, ...openingRoutes],
  jobs: [reportingCacheHits],
  middlewares: {
    'request-log': () => logRequest as Core.MiddlewareHandler,
    shortcuts: () => noteShortcut as Core.MiddlewareHandler,
    'front-door': () => frontDoor as Core.MiddlewareHandler,
    refusals: () => showRefusals as Core.MiddlewareHandler,
    'cms-passwords': () => limitCmsPasswords as Core.MiddlewareHandler,
  },
  start() {
    buildRouteTable();
    startRequestLog();
    onStale(dropStale);
    onStale(dropWholeLists);
  },
});
