import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

interface StockRow {
  sku: string;
  /** What can be bought now. Units in an order have already left it. */
  quantity: number;
  /** It has had a batch. SQLite gives it as 0 or 1. Only then does a move look at batches. */
  has_batches: boolean | number;
}

/** A part of a pack's stock. It changes only under the lock of that pack's row. */
export interface BatchRow {
  id: number;
  sku: string;
  code: string;
  /** The code in capitals, by which it is found. */
  code_key: string;
  /** India's days. */
  made_on: string;
  best_before: string | null;
  quantity: number;
  recalled_at: StoredTime | null;
  /** For short-dated stock that has moved to a pack of its own: the pack that it came from. */
  cleared_from: string | null;
}

/** An Idempotency-Key that has been used on a pack, and what for. */
interface RequestRow {
  sku: string;
  key: string;
  hash: string;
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
  batch_id: number | null;
  /** Only for what was thrown away: one pack's price then, in paise. */
  waste_price: number | null;
  created_at: StoredTime;
}

/** Packs that were lost or spoilt in a parcel. They left the shelf when they were sold, so the ledger has no entry. */
interface LossRow {
  id: number;
  sku: string;
  packs: number;
  /** Of one pack, in paise. */
  price: number;
  created_at: StoredTime;
}

export const stock = tableOf<StockRow>('inventory_stock');
export const ledger = tableOf<LedgerRow>('inventory_ledger');
export const batches = tableOf<BatchRow>('inventory_batches');
export const losses = tableOf<LossRow>('inventory_losses');
export const requests = tableOf<RequestRow>('inventory_requests');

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
  '003-batches': async (knex) => {
    await knex.schema
      .alterTable(
        'inventory_stock',
        (table) => void table.boolean('has_batches').notNullable().defaultTo(false),
      )
      .alterTable('inventory_ledger', (table) => void table.integer('batch_id'))
      .createTable('inventory_batches', (table) => {
        table.increments('id');
        table.text('sku').notNullable().references('inventory_stock.sku');
        table.text('code').notNullable();
        table.text('code_key').notNullable().index();
        table.text('made_on').notNullable();
        table.text('best_before');
        table.integer('quantity').notNullable();
        table.check('quantity >= 0');
        table.unique(['sku', 'code_key']);
      })
      .createTable('inventory_requests', (table) => {
        for (const name of ['sku', 'key', 'hash']) table.text(name).notNullable();
        table.primary(['sku', 'key']);
      });
    await knex.raw(
      'create index inventory_ledger_by_batch on inventory_ledger (batch_id) where batch_id is not null',
    );
  },
  '004-recalls-and-waste': async (knex) => {
    await knex.schema
      .alterTable('inventory_batches', (table) => {
        time(table, 'recalled_at');
        table.text('cleared_from');
      })
      .alterTable('inventory_ledger', (table) => void table.integer('waste_price'));
    await knex.raw(
      'create index inventory_ledger_waste on inventory_ledger (created_at) where waste_price is not null',
    );
    await knex.raw(
      'create index inventory_batches_cleared on inventory_batches (sku) where cleared_from is not null',
    );
  },
  '005-losses': async ({ schema }) => {
    await schema.createTable('inventory_losses', (table) => {
      table.increments('id');
      table.text('sku').notNullable();
      table.integer('packs').notNullable();
      table.integer('price').notNullable();
      time(table, 'created_at').notNullable().index();
    });
  },
};
