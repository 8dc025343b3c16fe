import type { User } from '@porunai/domain/api/accounts';
import { tableOf, type StoredTime } from '@porunai/kit/database';
import { time, type Migrations } from '@porunai/kit/migrations';

/** An e-mail address or a phone number stands here only once its owner has proved it. */
export interface AccountRow {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  /** Set on the admin's account alone: the CMS user that holds its password. */
  cms_user_id: number | null;
  created_at: StoredTime;
}

interface SessionRow {
  token_hash: string;
  account_id: string;
  method: User['authMethod'];
  created_at: StoredTime;
  expires_at: StoredTime;
}

export const accounts = tableOf<AccountRow>('accounts');
export const sessions = tableOf<SessionRow>('account_sessions');

export const migrations: Migrations = {
  '001-accounts-and-sessions': async ({ schema }) => {
    await schema
      .createTable('accounts', (table) => {
        table.text('id').primary();
        table.text('name').notNullable();
        table.text('email').unique();
        table.text('phone').unique();
        table.integer('cms_user_id').unique();
        time(table, 'created_at').notNullable();
      })
      .createTable('account_sessions', (table) => {
        table.text('token_hash').primary();
        table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE').index();
        table.text('method').notNullable();
        time(table, 'created_at').notNullable();
        time(table, 'expires_at').notNullable().index();
      });
  },
};
