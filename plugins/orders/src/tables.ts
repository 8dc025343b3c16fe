import type { HistoryEntry, TO_DOS } from '@porunai/domain/api/orders';
import type { Paise } from '@porunai/domain/money';
import type { OrderStatus, PaymentStatus } from '@porunai/domain/order-life';
import type { PaymentMethod } from '@porunai/domain/payment';
import { tableOf, type StoredTime } from '@porunai/kit/database';
import { paise, time, type Migrations } from '@porunai/kit/migrations';
import { fillSearchTexts } from './search-text';

/** What the admin's work adds to an order. */
export interface Handling {
  /** When its slip and label were last printed. */
  printed_at: StoredTime | null;
  /** Something on the label has changed since. SQLite gives both flags as 0 or 1. */
  label_is_stale: boolean | number;
  /** The admin has settled a cancelled order without refunding all of it. */
  keeps_rest: boolean | number;
  /** For the admin's eyes only. */
  note: string | null;
}

export interface OrderRow extends Handling {
  /** Counts up, and so orders two orders of the same millisecond. It never leaves the database. */
  serial: number;
  id: string;
  number: string;
  channel: 'web';
  status: OrderStatus;
  payment_status: PaymentStatus;
  payment_method: PaymentMethod;
  /** Until when an unpaid order keeps its stock. */
  hold_until: StoredTime | null;
  /** Kept in step with its payments, so that the panel can list what waits for the admin. */
  to_do: (typeof TO_DOS)[number] | null;

  /** No foreign key: an order is a tax record, and outlives its buyer's account. */
  account_id: string | null;
  buyer_name: string;
  buyer_phone: string;
  buyer_email: string | null;
  buyer_language: string;

  recipient_name: string;
  recipient_phone: string;
  recipient_email: string | null;
  street: string;
  district: string;
  state: string;
  postal_code: string;

  subtotal: Paise;
  delivery_fee: Paise;
  total: Paise;

  /** `behind`: it may lack an invoice or a credit note, and is tried again. `outside`: it left before the shop made invoices. */
  invoicing: 'behind' | 'outside' | null;

  search_text: string;
  idempotency_key: string | null;
  request_hash: string;
  created_at: StoredTime;
}

/** A line as it was sold. Nothing here follows the catalogue. */
export interface LineRow {
  id: number;
  order_id: string;
  sku: string;
  product_id: string;
  name: string;
  name_ta: string;
  pack: string;
  image: string;
  quantity: number;
  list_price: Paise;
  price: Paise;
  hsn: string | null;
  gst_basis_points: number | null;
}

export interface ShipmentRow {
  id: number;
  order_id: string;
  courier: string | null;
  /** The courier's tracking page, with `{number}` where it takes one. */
  courier_link: string | null;
  tracking_number: string | null;
  /** Null while a parcel is only booked. */
  shipped_at: StoredTime | null;
  delivered_at: StoredTime | null;
}

export interface HistoryRow {
  id: number;
  order_id: string;
  actor_role: HistoryEntry['by'];
  actor_id: string | null;
  event: HistoryEntry['event'];
  /** The order's two statuses after the event. */
  status: OrderStatus;
  payment_status: PaymentStatus;
  note: string | null;
  created_at: StoredTime;
}

export const orders = tableOf<OrderRow>('orders');
export const lines = tableOf<LineRow>('order_lines');
export const shipments = tableOf<ShipmentRow>('order_shipments');
export const history = tableOf<HistoryRow>('order_history');

export const migrations: Migrations = {
  '001-orders': async ({ schema }) => {
    await schema
      .createTable('orders', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.text('number').notNullable().unique();
        table.text('channel').notNullable();
        table.enu('status', ['pending', 'processing', 'shipped', 'delivered', 'cancelled']).notNullable();
        table.enu('payment_status', ['awaiting', 'paid', 'expired', 'refund_due', 'refunded']).notNullable();
        table.text('payment_method').notNullable();
        time(table, 'hold_until').index();
        table.text('to_do').index();

        table.text('account_id');
        table.text('buyer_name').notNullable();
        table.text('buyer_phone').notNullable();
        table.text('buyer_email');
        table.text('buyer_language').notNullable();

        table.text('recipient_name').notNullable();
        table.text('recipient_phone').notNullable();
        table.text('recipient_email');
        for (const part of ['street', 'district', 'state', 'postal_code']) table.text(part).notNullable();

        for (const amount of ['subtotal', 'delivery_fee', 'total']) paise(table, amount);
        table.check('total = subtotal + delivery_fee');

        table.text('idempotency_key');
        table.text('request_hash').notNullable();
        time(table, 'created_at').notNullable().index();
        table.unique(['account_id', 'idempotency_key']);
        table.index(['status', 'serial']);
      })
      .createTable('order_lines', (table) => {
        table.increments('id');
        table.text('order_id').notNullable().references('orders.id');
        for (const fact of ['sku', 'product_id', 'name', 'name_ta', 'pack', 'image'])
          table.text(fact).notNullable();
        table.integer('quantity').notNullable();
        table.check('quantity > 0');
        paise(table, 'list_price');
        paise(table, 'price');
        table.text('hsn');
        table.integer('gst_basis_points');
        table.unique(['order_id', 'sku']);
      })
      .createTable('order_refund_lines', (table) => {
        // The refund itself is money, and belongs to the payments plugin. This says which goods it was for.
        table.text('refund_id').notNullable();
        table.integer('line_id').notNullable().references('order_lines.id');
        table.integer('quantity').notNullable();
        table.check('quantity > 0');
        paise(table, 'amount');
        table.primary(['refund_id', 'line_id']);
      })
      .createTable('order_shipments', (table) => {
        table.increments('id');
        table.text('order_id').notNullable().references('orders.id').index();
        table.text('courier');
        table.text('tracking_number');
        time(table, 'shipped_at');
        time(table, 'delivered_at');
      })
      .createTable('order_history', (table) => {
        table.increments('id');
        table.text('order_id').notNullable().references('orders.id').index();
        table.text('actor_role').notNullable();
        table.text('actor_id');
        for (const fact of ['event', 'status', 'payment_status']) table.text(fact).notNullable();
        table.text('note');
        time(table, 'created_at').notNullable();
      });
  },
  '002-packing': async ({ schema }) => {
    await schema
      .alterTable('orders', (table) => {
        time(table, 'printed_at');
        table.boolean('label_is_stale').notNullable().defaultTo(false);
        table.boolean('keeps_rest').notNullable().defaultTo(false);
        table.text('note');
      })
      .alterTable('order_shipments', (table) => void table.text('courier_link'));
  },
  '003-invoicing': async (knex) => {
    await knex.schema.alterTable('orders', (table) => table.text('invoicing').index());
    // What has left may have been invoiced by other means. Invoicing it today would have its tax paid twice.
    await knex('orders')
      .whereIn('id', knex('order_shipments').select('order_id').whereNotNull('shipped_at'))
      .update({ invoicing: 'outside' });
    await knex('orders').where({ invoicing: null, payment_status: 'paid' }).update({ invoicing: 'behind' });
  },
  '004-finding': async (knex) => {
    await knex.schema.alterTable(
      'orders',
      (table) => void table.text('search_text').notNullable().defaultTo(''),
    );
    await fillSearchTexts(knex);
    // Each holds all that its queries read, so that counting or paging through every order never touches the wide rows.
    const filtered = [
      'status',
      'payment_status',
      'payment_method',
      'created_at',
      'printed_at',
      'label_is_stale',
      'to_do',
    ];
    await knex.schema.alterTable('orders', (table) => {
      table.index([...filtered, 'total', 'serial', 'search_text'], 'orders_for_summaries');
      table.index(['serial', ...filtered], 'orders_for_paging');
    });
  },
};
