import { tableOf, type StoredTime } from '@porunai/kit/database';
import { time, type Migrations } from '@porunai/kit/migrations';

interface OutboxRow {
  id: number;
  channel: 'mail' | 'sms';
  recipient: string;
  kind: string;
  subject: string;
  text: string;
  code: string | null;
  link: string | null;
  /** A demo's messages go to the `inbox` and are never sent; a live shop's are `queued`. */
  status: 'inbox' | 'queued';
  created_at: StoredTime;
}

export const outbox = tableOf<OutboxRow>('messages_outbox');

export const migrations: Migrations = {
  '001-outbox': async ({ schema }) => {
    await schema.createTable('messages_outbox', (table) => {
      table.increments('id');
      table.enu('channel', ['mail', 'sms']).notNullable();
      table.text('recipient').notNullable().index();
      table.text('kind').notNullable();
      table.text('subject').notNullable();
      table.text('text').notNullable();
      table.text('code');
      table.text('link');
      table.text('status').notNullable();
      time(table, 'created_at').notNullable();
    });
  },
};
