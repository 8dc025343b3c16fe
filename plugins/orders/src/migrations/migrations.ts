import { paise, time, type Migrations } from '@porunai/kit/db/migrations';
import { fillSearchTexts } from '../queries/search-text';
import { cashOnDelivery, remittanceSheets } from './cash-on-delivery';
import { counter } from './counter';
import { limitsAndLinks } from './limits-and-links';
import { manyRecipients } from './many-recipients';
import { ordersInParts } from './orders-in-parts';
import { packingTable } from './packing-table';
import { panelIndexes } from './panel-indexes';
import { parcelBatches } from './parcel-batches';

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
  '005-selling': async (knex) => {
    await knex.schema
      .alterTable('orders', (table) => {
        for (const flag of ['is_collected', 'is_date_chosen'])
          table.boolean(flag).notNullable().defaultTo(false);
        for (const count of ['reshipments', 'replacements']) table.integer(count).notNullable().defaultTo(0);
        const facts = ['dispatch_date', 'gift_note', 'buyer_gstin', 'billing_name', 'billing_address'];
        for (const fact of [...facts, 'parcel_outcome', 'closed_as']) table.text(fact);
        table.index(['dispatch_date', 'status', 'channel']);
        table.index('buyer_phone');
      })
      .alterTable('order_lines', (table) => {
        table.double('shipping_grams');
        table.boolean('is_made_to_order').notNullable().defaultTo(false);
      });
    await knex.raw(
      'create unique index orders_entered_once on orders (idempotency_key) where account_id is null',
    );
  },
  '006-orders-in-parts': ordersInParts,
  '007-limits-and-links': limitsAndLinks,
  '008-changed-orders': async (knex) => {
    await knex.schema.alterTable(
      'orders',
      (table) => void table.boolean('is_changed').notNullable().defaultTo(true),
    );
    await knex.raw('create index orders_changed on orders (serial) where is_changed');
  },
  '009-coupons': async (knex) => {
    await knex.schema.alterTable('orders', (table) => {
      for (const fact of ['coupon_id', 'coupon_code', 'coupon_customer']) table.text(fact);
      table.boolean('has_free_delivery').notNullable().defaultTo(false);
      table.index('buyer_email');
    });
    await knex.raw(
      'create index orders_by_coupon on orders (coupon_id, coupon_customer, status) where coupon_id is not null',
    );
  },
  '010-staff-names': async ({ schema }) => {
    await schema.alterTable('order_history', (table) => void table.text('actor_name'));
  },
  '011-cash-on-delivery': cashOnDelivery,
  '012-remittance-sheets': remittanceSheets,
  '013-courier-status': async ({ schema }) => {
    await schema.alterTable('order_shipments', (table) => void table.text('courier_status'));
  },
  '014-packing-table': packingTable,
  '015-counter': counter,
  '016-freshness': async ({ schema }) => {
    await schema
      .alterTable(
        'orders',
        (table) => void table.boolean('is_freshness_waived').notNullable().defaultTo(false),
      )
      .alterTable('order_lines', (table) => void table.integer('shelf_life_days'));
  },
  '018-many-recipients': manyRecipients,
  '019-gift-boxes': async ({ schema }) => {
    await schema.alterTable('order_lines', (table) => {
      table.text('contents');
      table.boolean('is_filled').notNullable().defaultTo(false);
    });
  },
  '020-parcel-batches': parcelBatches,
  '021-parcel-days': async ({ schema }) => {
    await schema.alterTable('order_recipients', (table) => void table.text('dispatch_date'));
  },
  '022-panel-indexes': panelIndexes,
};
