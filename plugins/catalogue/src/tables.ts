import { tableOf, type StoredTime } from '@porunai/kit/database';
import { time, type Migrations } from '@porunai/kit/migrations';

/** Every SKU ever given out. Rows outlive their packs, so a SKU is never given to another product. */
interface SkuRow {
  sku: string;
  product_id: string;
  /** The pack's `packKey` when it was last saved. */
  label: string;
  created_at: StoredTime;
}

export const skus = tableOf<SkuRow>('catalogue_skus');

/** The addresses that products had before, which still lead to them. */
export const oldSlugs = tableOf<{ slug: string; product_id: string }>('catalogue_old_slugs');

/** Searches that found nothing. No row says who asked, or at what time of day. */
export const missedSearches = tableOf<{ words: string; count: number; last_day: string }>(
  'catalogue_missed_searches',
);

export const migrations: Migrations = {
  '001-skus': async ({ schema }) => {
    await schema.createTable('catalogue_skus', (table) => {
      table.text('sku').primary();
      table.text('product_id').notNullable().index();
      table.text('label').notNullable();
      time(table, 'created_at').notNullable();
    });
  },
  '002-old-slugs': async ({ schema }) => {
    await schema.createTable('catalogue_old_slugs', (table) => {
      table.text('slug').primary();
      table.text('product_id').notNullable().index();
    });
  },
  '003-missed-searches': async ({ schema }) => {
    await schema.createTable('catalogue_missed_searches', (table) => {
      table.text('words').primary();
      table.integer('count').notNullable();
      table.text('last_day').notNullable();
    });
  },
};
