import { setDerivedLevels } from '@porunai/inventory/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { host } from '@porunai/kit/host';
import { endingClearances } from './batches/clearance';
import { batchRoutes } from './batches/routes';
import { boxRoutes } from './boxes/routes';
import { boxLevelOf } from './boxes/stock';
import { letterheadJob } from './brand/letterhead';
import { followBrand } from './brand/read-model';
import { brandRoutes } from './brand/routes';
import { followCollections } from './collections/read-model';
import { collectionRoutes } from './collections/routes';
import { followHome } from './home/layout';
import { homeRoutes } from './home/routes';
import { followAnnouncements } from './menus/announcements';
import { followMenus } from './menus/read-model';
import { menuRoutes } from './menus/routes';
import { followPages } from './pages/read-model';
import { pageRoutes } from './pages/routes';
import { contentRoutes } from './content/routes';
import { followCoupons } from './coupons/read-model';
import { couponRoutes } from './coupons/routes';
import { dealRoutes } from './deals/routes';
import { missingAddresses } from './redirects/missing-addresses';
import { followRedirects } from './redirects/read-model';
import { redirectRoutes } from './redirects/routes';
import { groupRoutes } from './groups/routes';
import { missedSearchRoutes } from './search/routes';
import { dashboardRoutes } from './products/dashboard';
import { freshnessRoutes } from './products/freshness-routes';
import { productRoutes } from './products/routes';
import { publicRoutes } from './read-model/routes';
import { stockRoutes } from './products/stock-routes';
import { visibilityRoutes } from './visibility/routes';
import { followDeals } from './deals/pricing';
import { followProducts } from './read-model/sync';
import { followSynonyms } from './search/product-index';
import { followDay } from './content/help-pages';
import { followContent } from './content/read-model';
import { missedSearchJobs } from './search/missed-searches';
import { registerCmsSearch } from './search/cms-search';
import { migrations } from './tables';
import { registerWriteMiddleware } from './entries/write-middleware';
import { guardPicturesInUse } from './entries/pictures-in-use';

export default definePlugin({
  name: 'catalogue',
  migrations,
  routes: [
    ...publicRoutes,
    ...productRoutes,
    ...stockRoutes,
    ...freshnessRoutes,
    ...batchRoutes,
    ...boxRoutes,
    ...groupRoutes,
    ...dealRoutes,
    ...couponRoutes,
    ...contentRoutes,
    ...visibilityRoutes,
    ...dashboardRoutes,
    ...missedSearchRoutes,
    ...redirectRoutes,
    ...brandRoutes,
    ...homeRoutes,
    ...menuRoutes,
    ...pageRoutes,
    ...collectionRoutes,
  ],
  jobs: [...missedSearchJobs, ...missingAddresses.jobs, letterheadJob, endingClearances],
  register() {
    guardPicturesInUse();
    // Their inputs are in ../admin.
    host().customFields.register([
      { plugin: 'catalogue', name: 'stock', type: 'json' },
      { plugin: 'catalogue', name: 'box', type: 'json' },
      { plugin: 'catalogue', name: 'tick', type: 'boolean' },
      { plugin: 'catalogue', name: 'zones', type: 'json' },
      { plugin: 'catalogue', name: 'link', type: 'string' },
      { plugin: 'catalogue', name: 'pack', type: 'string' },
      { plugin: 'catalogue', name: 'deal-price', type: 'float' },
      { plugin: 'catalogue', name: 'india-time', type: 'datetime' },
    ]);
  },
  async start() {
    registerWriteMiddleware();
    registerCmsSearch();
    setDerivedLevels(boxLevelOf);
    await followProducts();
    await followDeals();
    await followContent();
    followDay();
    await followSynonyms();
    await followRedirects();
    await followBrand();
    await followPages();
    await followCollections();
    await followCoupons();
    await followHome();
    await followMenus();
    await followAnnouncements();
  },
});
