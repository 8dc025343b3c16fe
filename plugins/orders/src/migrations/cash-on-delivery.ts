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

export async function remittanceSheets(knex: Knex): Promise<void> {
  await knex.schema
    .alterTable('order_remittances', (table) => {
      for (const fact of ['day', 'tracking_number']) table.text(fact).notNullable().defaultTo('');
      table.text('sheet_id');
      for (const name of ['received_at', 'attached_at']) time(table, name).index();
    })
    .createTable('order_remittance_sheets', (table) => {
      table.text('id').primary();
      table.text('lines').notNullable();
    })
    .createTable('order_remittance_layouts', (table) => {
      table.text('id').primary();
      table.text('layout').notNullable();
      time(table, 'used_at').notNullable();
    });
  await knex.raw('update order_remittances set tracking_number = tracking_key, received_at = created_at');
  await knex.raw(`update order_shipments set cash_to_collect = cash_to_collect - (
      select sum(booked) from order_remittances paid
      where paid.order_id = order_shipments.order_id and paid.shipment = order_shipments.position
    ) where (order_id, position) in (select order_id, shipment from order_remittances where booked > 0)`);
}
