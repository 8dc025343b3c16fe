import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

/** One row per phone: its latest code, and when it was sent codes in the last hour. */
export interface CodeRow {
  phone: string;
  /** Null once the code is used. */
  code_hash: string | null;
  tries: number;
  expires_at: StoredTime;
  /** A JSON list of times in milliseconds. */
  sent_at: string;
  /** A JSON list of the rate counters that the code added to. */
  counters: string | null;
}

export const codes = tableOf<CodeRow>('otp_codes');

export const migrations: Migrations = {
  '001-codes': async ({ schema }) => {
    await schema.createTable('otp_codes', (table) => {
      table.text('phone').primary();
      table.text('code_hash');
      table.integer('tries').notNullable();
      time(table, 'expires_at').notNullable().index();
      table.text('sent_at').notNullable();
    });
  },
  '002-counters': async ({ schema }) => {
    await schema.alterTable('otp_codes', (table) => void table.text('counters'));
  },
};
