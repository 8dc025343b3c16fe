import { paise, time } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

export async function cashOnDelivery(knex: Knex): Promise<void> {
  await knex.schema
    .alterTable('orders', (table) => void table.integer('cod_fee').notNullable().defaultTo(0))
    .createTable('order_remittances', (table) => {
      table.text('id').primary();
      table.text('tracking_key').notNullable().index();
      for (const fact of ['reference', 'result']) table.text(fact).notNullable();
      for (const name of ['amount', 'booked']) paise(table, name);
      table.text('order_id').references('orders.id').index();
      table.integer('shipment');
      time(table, 'created_at').notNullable();
    });
  await knex.raw(
    `create index order_shipments_refused on order_shipments (order_id) where outcome = 'refused'`,
  );
}
