import { definePlugin } from '@porunai/kit/define-plugin';
import { host } from '@porunai/kit/host';
import { contentRoutes } from './calls/content';
import { dealRoutes } from './calls/deals';
import { exportRoutes } from './calls/exporting';
import { groupRoutes } from './calls/groups';
import { missedSearchRoutes } from './calls/missed-searches';
import { importRoutes } from './calls/importing';
import { overviewRoutes } from './calls/overview';
import { productRoutes } from './calls/products';
import { readingRoutes } from './calls/reading';
import { stockRoutes } from './calls/stock';
import { followDeals } from './model/deals';
import { followProducts } from './model/loading';
import { followSynonyms } from './model/search-index';
import { followWindow } from './model/window';
import { missJobs } from './search/misses';
import { migrations } from './tables';
import { guardContent } from './writing/guard';

export default definePlugin({
  name: 'catalogue',
  migrations,
  routes: [
    ...readingRoutes,
    ...productRoutes,
    ...stockRoutes,
    ...importRoutes,
    ...exportRoutes,
    ...groupRoutes,
    ...dealRoutes,
    ...contentRoutes,
    ...overviewRoutes,
    ...missedSearchRoutes,
  ],
  jobs: missJobs,
  // Their inputs are in ../admin.
  register: () =>
    host().customFields.register([
      { plugin: 'catalogue', name: 'stock', type: 'json' },
      { plugin: 'catalogue', name: 'tick', type: 'boolean' },
      { plugin: 'catalogue', name: 'zones', type: 'json' },
      { plugin: 'catalogue', name: 'pack', type: 'string' },
      { plugin: 'catalogue', name: 'deal-price', type: 'float' },
      { plugin: 'catalogue', name: 'india-time', type: 'datetime' },
    ]),
  async start() {
    guardContent();
    await followProducts();
    await followDeals();
    await followWindow();
    await followSynonyms();
  },
});
