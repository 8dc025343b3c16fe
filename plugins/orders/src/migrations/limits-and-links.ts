import { time } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

export async function limitsAndLinks(knex: Knex): Promise<void> {
  await knex.schema
    .alterTable('orders', (table) => {
      for (const name of ['stopped_hold_until', 'finished_at', 'link_kept_until']) time(table, name);
      table.boolean('has_refused_reference').notNullable().defaultTo(false);
      table.text('buyer_key').index();
    })
    .createTable('order_network_holds', (table) => {
      table.text('order_id').notNullable().references('orders.id');
      table.text('network').notNullable();
      table.integer('packs').notNullable();
      table.primary(['network', 'order_id']);
    });
  await knex.raw(
    `create index order_references_refused on order_history (note) where event = 'reference_refused'`,
  );

  // A clock that a later reference has stopped already stays so, until the admin has looked for that one.
  await knex('orders')
    .where({ to_confirm: false })
    .whereIn('id', knex('order_history').select('order_id').where({ event: 'reference_refused' }))
    .update({ has_refused_reference: true });
  // The first entry of its history since it last had another status.
  await knex.raw(`update orders set finished_at = coalesce((
      select min(created_at) from order_history where order_id = orders.id and id > (
        select coalesce(max(id), 0) from order_history where order_id = orders.id and status <> orders.status)
    ), created_at) where status in ('delivered', 'cancelled')`);
}
