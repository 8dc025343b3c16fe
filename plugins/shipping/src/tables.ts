import type { AttemptAnswer, BookingState } from '@porunai/domain/api/orders/bookings';
import type { ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

/** SQLite gives it as 0 or 1. */
type Flag = boolean | number;

/** One parcel's booking with a courier. A parcel that changes gets a new one. */
export interface BookingRow {
  id: string;
  /** The sender's id for whatever the parcel belongs to. */
  reference: string;
  parcel_id: string;
  provider: string;
  state: BookingState;
  /** The courier knows it by these two, which is what makes asking again safe. */
  number: string;
  edition: number;
  /** A hash of what the courier was told. */
  fingerprint: string;
  /** As JSON. It is personal, so it is kept only until the courier has it. */
  consignment: string | null;
  /** The courier may have it, although no answer said so. */
  was_sent: Flag;

  provider_order_id: string | null;
  provider_shipment_id: string | null;
  tracking_number: string | null;
  courier: string | null;
  has_label: Flag;
  has_pickup: Flag;
  pickup_date: string | null;

  /** Null until it is picked up. */
  progress: ParcelProgress | null;
  progress_at: StoredTime | null;
  /** An attempt failed because it was refused at the door. */
  was_refused: Flag;
  attempt_answer: AttemptAnswer | null;
  /** When the courier is next asked where it is. */
  track_at: StoredTime | null;
  /** Why someone must look at it. */
  to_check: string | null;

  due_at: StoredTime | null;
  tries: number;
  failure: string | null;
  /** When work on it was last asked for. */
  asked_at: StoredTime;
  created_at: StoredTime;
}

export const bookings = tableOf<BookingRow>('shipping_bookings');

export const migrations: Migrations = {
  '001-bookings': async (knex) => {
    await knex.schema.createTable('shipping_bookings', (table) => {
      table.text('id').primary();
      table.text('reference').notNullable().index();
      for (const fact of ['parcel_id', 'provider', 'state', 'number', 'fingerprint'])
        table.text(fact).notNullable();
      table.integer('edition').notNullable();
      for (const fact of ['consignment', 'provider_order_id', 'provider_shipment_id', 'courier'])
        table.text(fact);
      table.text('tracking_number').index();
      for (const flag of ['was_sent', 'has_label', 'has_pickup', 'was_refused'])
        table.boolean(flag).notNullable().defaultTo(false);
      for (const fact of ['pickup_date', 'progress', 'attempt_answer', 'to_check', 'failure'])
        table.text(fact);
      table.integer('tries').notNullable().defaultTo(0);
      time(table, 'progress_at');
      for (const name of ['track_at', 'due_at']) time(table, name).index();
      time(table, 'asked_at').notNullable();
      time(table, 'created_at').notNullable().index();
      table.unique(['parcel_id', 'edition']);
    });
    await knex.raw(
      `create unique index shipping_bookings_standing on shipping_bookings (parcel_id) where state in ('queued', 'booked', 'failed')`,
    );
    await knex.raw(
      'create index shipping_bookings_to_check on shipping_bookings (created_at) where to_check is not null',
    );
  },
  '002-open-bookings': async (knex) => {
    await knex.raw(`create index shipping_bookings_open on shipping_bookings (created_at)
      where (state = 'queued' or (state = 'booked' and track_at is not null))`);
  },
};
