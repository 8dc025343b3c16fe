import { tableOf } from '@porunai/kit/db/database';
import type { Migrations } from '@porunai/kit/db/migrations';

export interface WishRow {
  /** Counts up, so items keep the order that they were added in. */
  id: number;
  account_id: string;
  product_id: string;
  /** The pack that the shopper was looking at. */
  sku: string;
  /** That pack as JSON, for when the product has left the shop. */
  keepsake: string;
}

export const wishes = tableOf<WishRow>('wishlist_items');

export const migrations: Migrations = {
  '001-wishlist-items': async ({ schema }) => {
    await schema.createTable('wishlist_items', (table) => {
      table.increments('id');
      table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE');
      for (const fact of ['product_id', 'sku', 'keepsake']) table.text(fact).notNullable();
      table.unique(['account_id', 'product_id']);
    });
  },
};
