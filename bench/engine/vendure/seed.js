// Imports the CSV file that is named, adds the promotion, clears the jobs that the import queued, and builds the search index once.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  bootstrap,
  ChannelService,
  JobQueueService,
  PromotionService,
  RequestContextService,
  SearchService,
  TransactionalConnection,
} from '@vendure/core';
import { populate } from '@vendure/core/cli/index.js';
import { COUPON } from '../catalogue.js';
import { configFor } from './config.js';

const SHOP = {
  defaultLanguage: 'en',
  defaultZone: 'India',
  countries: [{ name: 'India', code: 'IN', zone: 'India' }],
  taxRates: [{ name: 'GST', percentage: 5 }],
  shippingMethods: [{ name: 'Courier', price: 4000 }],
  paymentMethods: [
    {
      name: 'Dummy',
      handler: { code: 'dummy-payment-handler', arguments: [{ name: 'automaticSettle', value: 'true' }] },
    },
  ],
  collections: [],
};

const app = await populate(() => bootstrap(configFor({ synchronize: true })), SHOP, process.argv[2]);
const database = app.get(TransactionalConnection).rawConnection;
const ctx = await app.get(RequestContextService).create({ apiType: 'admin' });
await app.get(ChannelService).update(ctx, { id: ctx.channelId, pricesIncludeTax: true });
await app.get(PromotionService).createPromotion(ctx, {
  enabled: true,
  couponCode: COUPON.code,
  conditions: [],
  actions: [
    { code: 'order_percentage_discount', arguments: [{ name: 'discount', value: `${COUPON.percent}` }] },
  ],
  translations: [{ languageCode: 'en', name: COUPON.code }],
});

// The import's last events become jobs a moment after it ends.
await sleep(1500);
await database.query('delete from job_record');
const job = await app
  .get(SearchService)
  .reindex(await app.get(RequestContextService).create({ apiType: 'admin' }));
await app.get(JobQueueService).start();
for (let state; state !== 'COMPLETED'; await sleep(250)) {
  [{ state }] = await database.query('select state from job_record where id = $1', [job.id]);
  if (state === 'FAILED') throw new Error('The reindex failed');
}
await app.close();
process.exit(0);
