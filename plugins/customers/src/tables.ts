import type { Paise } from '@porunai/domain/money/paise';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { paise, time, type Migrations } from '@porunai/kit/db/migrations';

/** SQLite gives it as 0 or 1. */
type Flag = boolean | number;

/**
 * What a file says of a phone or an e-mail address, and so what its owner may see of what was imported.
 * `own`: everything. `delivery`: the address, whose phone it is. `shared`: nothing. Null: no file has named it.
 */
export type Trust = 'own' | 'delivery' | 'shared' | null;

/** One person. An account or an order is theirs by its phone or e-mail address. */
export interface CustomerRow {
  id: string;
  name: string;
  phone: string | null;
  email: string | null;
  /** A number to call them on, which doesn't say who they are: typed at checkout, or shared with someone. */
  other_phone: string | null;
  town: string;
  /** Both are JSON. */
  last_address: string | null;
  imported_address: string | null;
  note: string;
  /** The member of staff who last changed the note. The admin has no name. */
  note_by: string | null;
  /** A JSON list. */
  tags: string;
  accepts_email: Flag | null;
  accepts_sms: Flag | null;

  imported_at: StoredTime | null;
  phone_trust: Trust;
  email_trust: Trust;
  /** The account of that phone or e-mail address has had the imported address. */
  phone_has_address: Flag;
  email_has_address: Flag;
  /** JSON: a digest of each thing that the last file said, so that saying it again undoes nothing. */
  file_digests: string;
  /** The totals that a file of customers gave. */
  file_orders: number;
  file_spent: Paise;
  created_at: StoredTime;
}

/** With what follows from the rest, and from their orders. PostgreSQL gives the sums as text. */
export interface StoredCustomer extends CustomerRow {
  serial: number;
  search_text: string;
  orders: number;
  spent: Paise | string;
  owed: Paise | string;
  past_orders: number;
  past_spent: Paise | string;
  last_order_at: StoredTime | null;
  /** Their last order, or else when they were added. */
  active_at: StoredTime;
}

/** An order of this shop. Once its buyer is erased only `order_id` says anything, so that it doesn't bring them back. */
export interface PurchaseRow {
  order_id: string;
  customer_id: string | null;
  /** The phone or e-mail address that made it theirs. */
  contact: string | null;
  /** As the order last had them, which shows a correction. */
  name: string | null;
  email: string | null;
  stands: Flag;
  spent: Paise;
  owed: Paise;
  created_at: StoredTime | null;
}

/** An order of the shop that they came from. Nothing outside this plugin reads it. */
export interface PastOrderRow {
  customer_id: string;
  number: string;
  status: string;
  stands: Flag;
  total: Paise;
  refunded: Paise;
  /** JSON. */
  items: string;
  created_at: StoredTime;
}

export const customers = tableOf<StoredCustomer>('customers');
export const purchases = tableOf<PurchaseRow>('customer_purchases');
export const pastOrders = tableOf<PastOrderRow>('customer_past_orders');

export const migrations: Migrations = {
  '001-customers': async ({ schema }) => {
    await schema
      .createTable('customers', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        for (const contact of ['phone', 'email']) {
          table.text(contact).unique();
          table.text(`${contact}_trust`);
          table.boolean(`${contact}_has_address`).notNullable();
        }
        for (const fact of ['name', 'town', 'note', 'tags', 'file_digests', 'search_text'])
          table.text(fact).notNullable();
        for (const fact of ['other_phone', 'last_address', 'imported_address']) table.text(fact);
        for (const consent of ['accepts_email', 'accepts_sms']) table.boolean(consent);
        for (const figure of ['orders', 'past_orders', 'file_orders', 'file_spent'])
          table.integer(figure).notNullable().defaultTo(0);
        for (const sum of ['spent', 'owed', 'past_spent']) table.bigInteger(sum).notNullable().defaultTo(0);
        for (const name of ['imported_at', 'last_order_at']) time(table, name);
        for (const name of ['created_at', 'active_at']) time(table, name).notNullable();
        for (const sorted of ['active_at', 'spent', 'owed']) table.index([sorted, 'serial']);
      })
      .createTable('customer_purchases', (table) => {
        table.text('order_id').primary();
        table.text('customer_id').references('customers.id').index();
        for (const fact of ['contact', 'name', 'email']) table.text(fact);
        table.boolean('stands').notNullable();
        for (const amount of ['spent', 'owed']) paise(table, amount);
        time(table, 'created_at');
      })
      .createTable('customer_past_orders', (table) => {
        table.text('customer_id').notNullable().references('customers.id').onDelete('CASCADE');
        for (const fact of ['number', 'status', 'items']) table.text(fact).notNullable();
        table.boolean('stands').notNullable();
        for (const amount of ['total', 'refunded']) paise(table, amount);
        time(table, 'created_at').notNullable();
        table.primary(['customer_id', 'number']);
      });
  },
  '002-staff-names': async ({ schema }) => {
    await schema.alterTable('customers', (table) => void table.text('note_by'));
  },
};
