import type { Knex } from 'knex';

/**
 * SQLite keeps no statistics here. It would sooner read every order from an index that has all that a query names than
 * a few from one that doesn't, and it takes `hold_until is null` to be rare.
 */
const REPLACED = {
  orders_to_pack: 'orders_to_pack on orders (serial, to_pack, printed_at, label_is_stale) where to_pack',
  orders_to_confirm: 'orders_to_confirm on orders (serial, to_confirm) where to_confirm',
  orders_to_refund: 'orders_to_refund on orders (serial, to_refund) where to_refund',
  orders_to_settle: 'orders_to_settle on orders (serial, to_settle) where to_settle',
  orders_hold_until_index: 'orders_held on orders (hold_until) where hold_until is not null',
  orders_created_at_index: 'orders_by_time on orders (created_at, sales, is_invoiced, id)',
};

export async function panelIndexes(knex: Knex): Promise<void> {
  for (const [name, index] of Object.entries(REPLACED)) {
    await knex.raw(`drop index ${name}`);
    await knex.raw(`create index ${index}`);
  }
}
