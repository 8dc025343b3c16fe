import { time, type Migrations } from './db/migrations';

export const migrations: Migrations = {
  '001-changes-settings-rates': async ({ schema }) => {
    await schema
      .createTable('kit_changes', (table) => {
        table.bigIncrements('id');
        table.text('topic').notNullable();
        table.text('key').notNullable();
        time(table, 'noted_at').notNullable().index();
      })
      .createTable('kit_settings', (table) => {
        table.text('name').primary();
        table.text('value').notNullable();
      })
      .createTable('kit_rates', (table) => {
        table.text('key').primary();
        table.integer('count').notNullable();
        time(table, 'ends_at').notNullable().index();
      });
  },
  '002-max-quantity': async (knex) => {
    await knex('kit_settings').where({ name: 'maxPerPack' }).update({ name: 'maxQuantity' });
  },
  '003-restores': async ({ schema }) => {
    await schema.createTable('kit_restores', (table) => {
      table.increments('id');
      time(table, 'backup_made_at').notNullable();
      time(table, 'restored_at').notNullable();
      time(table, 'confirmed_at');
    });
  },
  '004-alerts': async ({ schema }) => {
    await schema.createTable('kit_alerts', (table) => {
      table.text('code').primary();
      table.text('message').notNullable();
      time(table, 'ends_at').notNullable();
      table.boolean('is_mailed').notNullable();
      table.boolean('is_dismissed').notNullable();
    });
  },
  '005-letterheads': async ({ schema }) => {
    await schema.createTable('kit_letterheads', (table) => {
      table.increments('id');
      for (const column of ['source', 'color', 'tagline', 'tagline_ta', 'logo'])
        table.text(column).notNullable();
      for (const side of ['logo_width', 'logo_height']) table.integer(side).notNullable();
    });
  },
};
