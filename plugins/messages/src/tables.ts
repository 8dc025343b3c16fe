import type { MessageChannel } from '@porunai/domain/api/shop/panel';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

/** What set a message off: the admin, or else a buyer or the clock, on an order that has or has not been paid for. */
export type Origin = 'admin' | 'paid' | 'unpaid';

export interface OutboxRow {
  id: number;
  channel: MessageChannel;
  recipient: string;
  reply_to: string | null;
  kind: string;
  subject: string;
  /** Sealed, because a link in it may open an account. Emptied once it can't be needed again. */
  text: string;
  code: string | null;
  link: string | null;
  /**
   * What goes to a demo's `inbox` is never sent. Only a report makes a `sent` message `delivered`. A WhatsApp message
   * is `replaced` once its fallback is in the outbox.
   */
  status: 'inbox' | 'queued' | 'sent' | 'delivered' | 'failed' | 'replaced';
  tries: number;
  /** Why the last try failed, until the next one begins. */
  failure: string | null;
  /** When a queued message is next tried. A process claims one by moving this on. */
  due_at: StoredTime | null;
  /** It is about data from before a restore, and waits like the messages from then. */
  is_held: boolean | number;
  /** These two are set until it has been counted against the day's limits. */
  origin: Origin | null;
  buyer: string | null;
  /** MSG91's or WhatsApp's name for a message that it has accepted. */
  request_id: string | null;
  /** The mail or SMS that goes if this WhatsApp message fails. Sealed, and emptied once it can't be needed. */
  fallback: string | null;
  /** The order whose consent a WhatsApp message needs. */
  order_number: string | null;
  /** Set just before a WhatsApp message leaves, and kept unless it is refused. Its reports bring this back. */
  tag: string | null;
  /** When WhatsApp accepted it, until the shop has looked whether any report followed. */
  unreported_since: StoredTime | null;
  created_at: StoredTime;
}

/** Also holds WhatsApp's outcomes, when each of its messages was first `heard` of, and each `reply` that was acted on. */
interface SmsReportRow {
  request_id: string;
  /** Null when the SMS was delivered. */
  failure: string | null;
  created_at: StoredTime;
}

/** A buyer's yes to news of one order, at one phone. */
export interface ConsentRow {
  order_number: string;
  phone: string;
  source: 'checkout' | 'orderPage' | 'staff';
  agreed_at: StoredTime;
  stopped_at: StoredTime | null;
}

export interface ContactRow {
  serial: number;
  id: string;
  name: string;
  email: string;
  message: string;
  read_at: StoredTime | null;
  created_at: StoredTime;
}

export const outbox = tableOf<OutboxRow>('messages_outbox');
export const smsReports = tableOf<SmsReportRow>('messages_sms_reports');
export const consents = tableOf<ConsentRow>('messages_whatsapp_consents');
export const contactMessages = tableOf<ContactRow>('messages_contact');

export const migrations: Migrations = {
  '001-outbox': async ({ schema }) => {
    await schema.createTable('messages_outbox', (table) => {
      table.increments('id');
      table.enu('channel', ['mail', 'sms']).notNullable();
      table.text('recipient').notNullable().index();
      table.text('reply_to');
      table.text('kind').notNullable();
      table.text('subject').notNullable();
      table.text('text').notNullable();
      table.text('code');
      table.text('link');
      table.text('status').notNullable();
      table.integer('tries').notNullable().defaultTo(0);
      time(table, 'due_at').index();
      time(table, 'created_at').notNullable();
    });
  },
  '002-contact': async ({ schema }) => {
    await schema.createTable('messages_contact', (table) => {
      table.increments('serial');
      table.text('id').notNullable().unique();
      table.text('name').notNullable();
      table.text('email').notNullable().index();
      table.text('message').notNullable();
      time(table, 'created_at').notNullable();
    });
  },
  '003-failures-and-read-marks': async (knex) => {
    await knex.schema
      .alterTable('messages_outbox', (table) => void table.text('failure'))
      .alterTable('messages_contact', (table) => void time(table, 'read_at'))
      .raw('create index messages_undelivered on messages_outbox (id) where failure is not null')
      .raw('create index messages_unread on messages_contact (serial) where read_at is null');
    await knex('messages_outbox').where({ status: 'failed' }).update({ failure: 'unknown cause' });
  },
  '004-held-after-restore': async ({ schema }) => {
    await schema.alterTable(
      'messages_outbox',
      (table) => void table.boolean('is_held').notNullable().defaultTo(false),
    );
  },
  '005-limits-and-delivery-reports': async (knex) => {
    await knex.schema
      .alterTable('messages_outbox', (table) => {
        table.text('origin');
        table.text('buyer');
        table.text('request_id');
      })
      .raw('create index messages_uncounted on messages_outbox (id) where origin is not null')
      .raw('create index messages_by_request on messages_outbox (request_id) where request_id is not null')
      .createTable('messages_sms_reports', (table) => {
        table.text('request_id').primary();
        table.text('failure');
        time(table, 'created_at').notNullable();
      });
    // These hold a sentence, which no template can carry. The admin sees whom each was for, and its news.
    await knex('messages_outbox')
      .where({ channel: 'sms' })
      .whereIn('status', ['queued', 'failed'])
      .update({ status: 'failed', failure: 'old template', text: '', due_at: null });
  },
  '006-whatsapp': async (knex) => {
    // SQLite can't change a column's check, so the column is made anew.
    for (const step of [
      'alter table messages_outbox rename column channel to old_channel',
      "alter table messages_outbox add column channel text not null default 'mail' check (channel in ('mail', 'sms', 'whatsapp'))",
      "update messages_outbox set channel = old_channel where old_channel <> 'mail'",
      'alter table messages_outbox drop column old_channel',
    ])
      await knex.raw(step);
    await knex.schema
      .alterTable('messages_outbox', (table) => {
        table.text('fallback');
        table.text('order_number');
        table.text('tag');
        time(table, 'unreported_since');
      })
      .raw('create index messages_by_order on messages_outbox (order_number) where order_number is not null')
      .raw('create index messages_by_tag on messages_outbox (tag) where tag is not null')
      .raw(
        'create index messages_unreported on messages_outbox (unreported_since) where unreported_since is not null',
      )
      .createTable('messages_whatsapp_consents', (table) => {
        table.text('order_number').primary();
        table.text('phone').notNullable().index();
        table.text('source').notNullable();
        time(table, 'agreed_at').notNullable();
        time(table, 'stopped_at');
      });
  },
};
