import { paise, time } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

export async function counter(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('order_takings', (table) => {
      table.increments('id');
      table.text('order_id').notNullable().references('orders.id').index();
      for (const fact of ['day', 'person_id', 'method']) table.text(fact).notNullable();
      table.text('person_name');
      table.integer('amount').notNullable();
      table.integer('tendered');
      time(table, 'created_at').notNullable();
      table.index('day');
    })
    .createTable('order_day_closes', (table) => {
      table.increments('id');
      for (const fact of ['day', 'person_id', 'takings', 'note']) table.text(fact).notNullable();
      for (const name of ['person_name', 'closed_by']) table.text(name);
      for (const name of ['opening_float', 'counted']) paise(table, name);
      table.integer('entries').notNullable();
      time(table, 'created_at').notNullable();
      table.index('day');
    });
}
