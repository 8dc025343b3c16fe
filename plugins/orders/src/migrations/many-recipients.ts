import type { Knex } from 'knex';
import { paise } from '@porunai/kit/db/migrations';

export async function manyRecipients({ schema }: Knex): Promise<void> {
  await schema
    .alterTable('orders', (table) => {
      table.integer('recipient_count').notNullable().defaultTo(0);
      table.text('farthest_zone');
    })
    .alterTable('order_lines', (table) => void table.integer('recipient'))
    .alterTable('order_shipments', (table) => void table.integer('recipient'))
    .alterTable('order_adjustments', (table) => void table.text('shares'))
    .createTable('order_recipients', (table) => {
      table.text('order_id').notNullable().references('orders.id');
      table.integer('position').notNullable();
      table.primary(['order_id', 'position']);
      table.text('recipient_phone').notNullable().index();
      table.text('recipient_email').index();
      for (const fact of [
        'recipient_name',
        'street',
        'district',
        'state',
        'postal_code',
        'gift_note',
        'search_text',
      ])
        table.text(fact).notNullable();
      for (const amount of ['fee', 'credited']) paise(table, amount);
      for (const flag of ['is_printed', 'is_to_erase']) table.boolean(flag).notNullable().defaultTo(false);
    });
}
