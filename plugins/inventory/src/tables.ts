import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

interface StockRow {
  sku: string;
  /** What can be bought now. Units in an order have already left it. */
  quantity: number;
}

interface LedgerRow {
  id: number;
  sku: string;
  change: number;
  quantity_after: number;
  actor: string;
  actor_name: string;
  reason: string;
  order_id: string | null;
  /** Null too in an entry from before lines were named. */
  line_id: string | null;
  created_at: StoredTime;
}

export const stock = tableOf<StockRow>('inventory_stock');
export const ledger = tableOf<LedgerRow>('inventory_ledger');

export const migrations: Migrations = {
  '001-stock-and-ledger': async ({ schema }) => {
    await schema
      .createTable('inventory_stock', (table) => {
        table.text('sku').primary();
        table.integer('quantity').notNullable();
        table.check('quantity >= 0');
      })
      .createTable('inventory_ledger', (table) => {
        table.increments('id');
        table.text('sku').notNullable().references('inventory_stock.sku').index();
        table.integer('change').notNullable();
        table.integer('quantity_after').notNullable();
        table.text('actor').notNullable();
        table.text('actor_name').notNullable();
        table.text('reason').notNullable();
        table.text('order_id').index();
        time(table, 'created_at').notNullable();
      });
  },
  '002-order-lines': async ({ schema }) => {
    await schema.alterTable('inventory_ledger', (table) => void table.text('line_id'));
  },
};
