import type { Paise } from '@porunai/domain/money/paise';
import { tableOf } from '@porunai/kit/db/database';
import { paise, type Migrations } from '@porunai/kit/db/migrations';

export interface LineRow {
  /** Counts up, so lines keep the order that they were added in. */
  id: number;
  account_id: string;
  /** The line's `lineKey`. Only a filled box has more in it than its SKU. */
  line_key: string;
  quantity: number;
  added_price: Paise;
  /** The pack as JSON, for when it has left the shop. */
  keepsake: string;
}

export const lines = tableOf<LineRow>('cart_lines');

export const migrations: Migrations = {
  '001-cart-lines': async ({ schema }) => {
    await schema.createTable('cart_lines', (table) => {
      table.increments('id');
      table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE');
      table.text('sku').notNullable();
      table.integer('quantity').notNullable();
      table.check('quantity > 0');
      paise(table, 'added_price');
      table.text('keepsake').notNullable();
      table.unique(['account_id', 'sku']);
    });
  },
  '002-line-keys': async (knex) => {
    await knex.raw('alter table cart_lines rename column sku to line_key');
  },
};
