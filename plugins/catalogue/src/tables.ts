import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';
import type { GroupKind } from './entries/stored';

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

/** The names that categories and districts had before, which still lead to them. Of two rows for a name, the later counts. */
export const oldGroupNames = tableOf<{ id: number; kind: GroupKind; name: string; group_id: string }>(
  'catalogue_old_group_names',
);

/** How often some words found nothing on one of India's days. */
export const missedSearchDays = tableOf<{ day: string; words: string; count: number }>(
  'catalogue_missed_search_days',
);

/** Products from before the upgrade, until the owner has seen whose reach it shrank. */
export const reachNotices = tableOf<{ product_id: string }>('catalogue_reach_notices');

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
  // These tables are `import-export`'s. Shops have this step recorded under `catalogue`, so it stays here.
  '004-imports': async (knex) => {
    await knex.schema
      .createTable('catalogue_imported_products', (table) => {
        table.text('product_id').primary();
        table.text('handle');
        table.text('sale');
      })
      .createTable('catalogue_imported_stock', (table) => {
        table.text('sku').primary();
        table.integer('figure').notNullable();
        table.integer('exported_figure');
      })
      .createTable('catalogue_exported_stock', (table) => {
        table.text('sku').notNullable();
        table.integer('figure').notNullable();
        time(table, 'exported_at').notNullable();
        table.primary(['sku', 'figure']);
      })
      .createTable('catalogue_sku_aliases', (table) => {
        table.text('alias').primary();
        table.text('sku').notNullable();
      })
      .createTable('catalogue_imported_pictures', (table) => {
        table.text('source').primary();
        table.integer('file_id').notNullable();
      })
      .createTable('catalogue_import_turn', (table) => {
        table.integer('id').primary();
        table.text('token').notNullable();
        table.text('state').notNullable();
        table.text('file_name').notNullable();
        table.integer('done').notNullable();
        table.integer('total').notNullable();
        time(table, 'started_at');
        time(table, 'seen_at');
      });
    await knex('catalogue_import_turn').insert({
      id: 1,
      token: '',
      state: 'none',
      file_name: '',
      done: 0,
      total: 0,
    });
  },
  '005-max-quantity-placeholder': async (knex) => {
    const texts = {
      policies: ['title', 'title_ta', 'body', 'body_ta'],
      faqs: ['question', 'question_ta', 'answer', 'answer_ta'],
    };
    for (const [table, columns] of Object.entries(texts)) {
      for (const column of columns) {
        // A policy's body is JSON, which is read and written as its text on either database.
        const rows: { id: number; text: string }[] = await knex(table)
          .select('id', knex.raw('cast(?? as text) as text', [column]))
          .whereRaw('cast(?? as text) like ?', [column, '%{maxPerPack}%']);
        for (const { id, text } of rows) {
          // The new revision refuses a form that is still open with the old text.
          await knex(table)
            .where({ id })
            .update({
              [column]: text.replaceAll('{maxPerPack}', '{maxQuantity}'),
              revision: knex.raw('coalesce(revision, 0) + 1'),
            });
        }
      }
    }
  },
  '006-old-group-names': async ({ schema }) => {
    await schema.createTable('catalogue_old_group_names', (table) => {
      table.increments('id');
      for (const column of ['kind', 'name', 'group_id']) table.text(column).notNullable();
      table.unique(['group_id', 'name']);
    });
  },
  // An item's title ends with the pack as it was when the deal was last saved, which may no longer be its size.
  '007-deal-sizes': async (knex) => {
    const items: { id: number; title: string | null; label: string | null }[] = await knex(
      'components_shop_deal_items as item',
    )
      .leftJoin('catalogue_skus', 'catalogue_skus.sku', 'item.sku')
      .select('item.id', 'title', 'label')
      .whereNotNull('discounted_price');
    const atEnd = /.*\(([\d.]+)(g|kg|ml|l|pcs)( · .*)?\)$/;
    for (const { id, title, label } of items) {
      const [, value, unit, kind = ''] = atEnd.exec(title ?? '') ?? atEnd.exec(`(${label})`) ?? [];
      const size = `${value} ${unit}`;
      if (value)
        await knex('components_shop_deal_items')
          .where({ id })
          .update({ priced_for: size === '1 pcs' ? size + kind : size });
    }
  },
  '008-missing-addresses': async ({ schema }) => {
    await schema.createTable('catalogue_missing_addresses', (table) => {
      table.text('path').primary();
      table.integer('count').notNullable();
      table.text('last_day').notNullable();
    });
  },
  // The starting privacy policy promised this. It would be untrue once analytics are switched on.
  '009-trackers-in-policy': async (knex) => {
    const promises = {
      body: 'We use no advertising trackers.',
      body_ta: 'விளம்பரத்துக்காக உங்களை நாங்கள் பின்தொடர்வதில்லை.',
    };
    for (const [column, promise] of Object.entries(promises)) {
      const rows: { id: number; text: string }[] = await knex('policies')
        .select('id', knex.raw('cast(?? as text) as text', [column]))
        .whereRaw('cast(?? as text) like ?', [column, `%${promise}%`]);
      for (const { id, text } of rows)
        await knex('policies')
          .where({ id })
          .update({ [column]: text.replace(promise, '{trackers}') });
    }
  },
  '010-missed-search-days': async (knex) => {
    await knex.schema.createTable('catalogue_missed_search_days', (table) => {
      table.text('day').notNullable();
      table.text('words').notNullable();
      table.integer('count').notNullable();
      table.primary(['day', 'words']);
    });
    // Of earlier searches only the last day is known.
    await knex.raw(`insert into catalogue_missed_search_days (day, words, count)
      select last_day, words, 1 from catalogue_missed_searches`);
  },
  // The products that the shop had before food had to arrive fresh.
  '011-reach-notices': async (knex) => {
    await knex.schema.createTable(
      'catalogue_reach_notices',
      (table) => void table.text('product_id').primary(),
    );
    await knex.raw(
      'insert into catalogue_reach_notices (product_id) select distinct product_id from catalogue_skus',
    );
  },
};
