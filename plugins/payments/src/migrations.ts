import { paise, time, type Migrations } from '@porunai/kit/db/migrations';

export const migrations: Migrations = {
  '001-payments-and-refunds': async ({ schema }) => {
    await schema
      .createTable('payments', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.text('reference').notNullable().index();
        table.text('provider').notNullable();
        table.text('method').notNullable();
        paise(table, 'amount');
        table.text('status').notNullable();
        table.text('provider_order_id').index();
        table.text('provider_payment_id');
        time(table, 'opening_until');
        time(table, 'check_at').index();
        table.text('bank');
        table.string('card_last4', 4);
        table.text('upi_id');
        time(table, 'created_at').notNullable();
        time(table, 'paid_at');
        table.unique(['provider', 'provider_payment_id']);
      })
      .createTable('payment_refunds', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.text('payment_id').notNullable().references('payments.id');
        paise(table, 'amount');
        table.text('reason').notNullable();
        table.text('status').notNullable();
        time(table, 'send_at').index();
        table.integer('tries').notNullable().defaultTo(0);
        table.text('idempotency_key');
        table.text('provider_refund_id');
        time(table, 'created_at').notNullable();
        time(table, 'paid_at');
        table.unique(['payment_id', 'idempotency_key']);
      });
  },
  '002-statement': async ({ schema }) => {
    await schema.alterTable('payments', (table) => table.index('paid_at'));
  },
  '003-part-payments': async (knex) => {
    await knex.schema.alterTable('payments', (table) => {
      table.text('transfer_id');
      table.dropUnique(['provider', 'provider_payment_id']);
      table.unique(['provider_payment_id', 'provider', 'reference']);
    });
    await knex.raw(
      'create unique index payments_counted_once on payments (provider, provider_payment_id) where transfer_id is null',
    );
  },
  '004-money-to-check': async ({ schema }) => {
    await schema
      .alterTable('payment_refunds', (table) => {
        table.text('gateway_key');
        table.index('provider_refund_id');
        table.index('payment_id');
      })
      .createTable('payment_issues', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.text('key').notNullable().unique();
        table.text('kind').notNullable();
        paise(table, 'amount');
        table.text('currency').notNullable();
        table.text('reference').index();
        table.text('provider_payment_id');
        table.text('subject_id').notNullable().index();
        table.text('dispute_status');
        time(table, 'respond_by');
        time(table, 'created_at').notNullable();
        table.boolean('is_notified').notNullable();
        time(table, 'closed_at').index();
        table.text('resolution');
        table.text('note');
        table.text('request_key');
      })
      .createTable('payment_gateway_refunds', (table) => {
        table.text('id').primary();
        table.text('provider_payment_id').notNullable().index();
        paise(table, 'amount');
        table.text('status').notNullable();
        time(table, 'created_at').notNullable();
        time(table, 'check_at').index();
      })
      .createTable('payment_settlement_lines', (table) => {
        table.increments('serial');
        table.text('settlement_id').notNullable();
        table.text('entity_id').notNullable();
        table.text('type').notNullable();
        table.unique(['settlement_id', 'entity_id', 'type']);
        table.text('bank_reference');
        time(table, 'settled_at').notNullable().index();
        for (const name of ['amount', 'credit', 'debit', 'fee', 'tax']) table.integer(name).notNullable();
      })
      .createTable('payment_comparisons', (table) => {
        table.text('provider').primary();
        time(table, 'starts_at').notNullable();
        time(table, 'compared_at');
        time(table, 'tried_at');
        table.text('failure');
      });
  },
  '005-staff-names': async ({ schema }) => {
    await schema.alterTable('payment_issues', (table) => void table.text('handled_by'));
  },
  '006-cash-refunds': async ({ schema }) => {
    await schema.alterTable('payment_refunds', (table) => void table.boolean('is_cash'));
  },
};
