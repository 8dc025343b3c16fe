import type { Language } from '@porunai/domain/i18n/locale';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

/** A request that waits. It is deleted when its message is sent. */
export interface AlertRow {
  id: string;
  sku: string;
  channel: 'mail' | 'sms';
  recipient: string;
  language: Language;
  /** Null for a guest's. */
  account_id: string | null;
  /** A keyed hash of the mailbox, if the address was only typed and may be a stranger's. */
  unproved_key: string | null;
  created_at: StoredTime;
}

/** A mail that went to an address which was only typed. It counts against that address for a while. */
interface UnprovedMailRow {
  id: number;
  unproved_key: string;
  sent_at: StoredTime;
}

export const alerts = tableOf<AlertRow>('stock_alerts');
export const unprovedMails = tableOf<UnprovedMailRow>('stock_alert_unproved_mails');

export const migrations: Migrations = {
  '001-stock-alerts': async ({ schema }) => {
    await schema
      .createTable('stock_alerts', (table) => {
        table.text('id').primary();
        table.text('sku').notNullable();
        table.text('channel').notNullable();
        table.text('recipient').notNullable().index();
        table.text('language').notNullable();
        table.text('account_id').references('accounts.id').onDelete('CASCADE');
        table.text('unproved_key').index();
        time(table, 'created_at').notNullable();
        table.unique(['account_id', 'sku']);
        table.index(['sku', 'recipient']);
      })
      .createTable('stock_alert_unproved_mails', (table) => {
        table.increments('id');
        table.text('unproved_key').notNullable().index();
        time(table, 'sent_at').notNullable();
      });
  },
};
