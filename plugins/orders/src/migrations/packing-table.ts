import { time } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

export async function packingTable(knex: Knex): Promise<void> {
  await knex.schema.createTable('order_packing_claims', (table) => {
    table.text('parcel_id').primary();
    table.text('order_id').notNullable().references('orders.id').index();
    for (const fact of ['packer_id', 'checked']) table.text(fact).notNullable();
    for (const fact of ['packer_name', 'last_key']) table.text(fact);
    time(table, 'touched_at').notNullable();
    for (const flag of ['is_packed', 'is_stale']) table.boolean(flag).notNullable();
  });
  await knex.raw(
    `create index order_shipments_by_tracking on order_shipments (ltrim(upper(replace(replace(tracking_number, ' ', ''), '-', '')), '0'))`,
  );
}
