import { tableOf, type StoredTime } from '@porunai/kit/database';
import { time, type Migrations } from '@porunai/kit/migrations';

/** Every SKU ever given out. Rows outlive their packs, so a SKU never comes to mean something else. */
interface SkuRow {
  sku: string;
  product_id: string;
  created_at: StoredTime;
}

export const skus = tableOf<SkuRow>('catalogue_skus');

export const migrations: Migrations = {
  '001-skus': async ({ schema }) => {
    await schema.createTable('catalogue_skus', (table) => {
      table.text('sku').primary();
      table.text('product_id').notNullable().index();
      time(table, 'created_at').notNullable();
    });
  },
};
