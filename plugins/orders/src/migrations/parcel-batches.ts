import type { Knex } from 'knex';

export async function parcelBatches({ schema }: Knex): Promise<void> {
  await schema
    .createTable('order_shipment_batches', (table) => {
      table.increments('id');
      table.text('order_id').notNullable().references('orders.id').index();
      for (const count of ['shipment', 'line', 'quantity']) table.integer(count).notNullable();
      table.text('sku').notNullable();
      table.text('batch');
    })
    .alterTable('orders', (table) => {
      for (const day of ['arrive_by', 'waived_until']) table.text(day);
    });
}
