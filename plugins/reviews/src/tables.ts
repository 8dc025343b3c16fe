import type { Moderation } from '@porunai/domain/api/customers/reviews';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';

export interface ReviewRow {
  serial: number;
  id: string;
  /** No foreign keys: a product may be deleted, and an account erased, while the review stays. */
  product_id: string;
  product_name: string;
  order_id: string;
  /** This and the next five say who wrote it, and are emptied when they are erased. */
  order_number: string | null;
  account_id: string | null;
  /** A keyed hash that is the same in all of a buyer's orders. */
  buyer_key: string | null;
  /** Keyed hashes of the phone and e-mail address on an order with no account. Erasing either's owner covers the review. */
  phone_key: string | null;
  email_key: string | null;
  name: string;
  rating: number;
  comment: string;
  has_photo: boolean | number;
  reply: string | null;
  /** The member of staff who last wrote the reply. */
  replied_by: string | null;
  is_hidden: boolean | number;
  created_at: StoredTime;
}

/** Not in the media library, where every editor could see and reuse it. Here it also goes in the erasure's own transaction. */
interface PhotoRow {
  review_id: string;
  webp: Buffer;
}

export interface ModerationRow extends Pick<Moderation, 'action' | 'reason' | 'note'> {
  id: number;
  review_id: string;
  actor_id: string;
  actor_name: string | null;
  created_at: StoredTime;
}

/** An order whose buyer has been asked for a review, or never will be. */
interface RequestRow {
  order_id: string;
  /** Set if a request was sent, for as long as that spares the buyer another. */
  buyer_key: string | null;
  created_at: StoredTime;
}

export const reviews = tableOf<ReviewRow>('reviews');
export const photos = tableOf<PhotoRow>('review_photos');
export const moderations = tableOf<ModerationRow>('review_moderations');
export const requests = tableOf<RequestRow>('review_requests');

export const migrations: Migrations = {
  '001-reviews': async ({ schema }) => {
    await schema
      .createTable('reviews', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        for (const fact of ['product_id', 'product_name', 'order_id']) table.text(fact).notNullable();
        table.text('order_number');
        table.text('account_id').index();
        table.text('buyer_key');
        table.text('phone_key').index();
        table.text('email_key').index();
        table.text('name').notNullable();
        table.integer('rating').notNullable();
        table.check('?? between 1 and 5', ['rating']);
        table.text('comment').notNullable();
        table.boolean('has_photo').notNullable();
        table.text('reply');
        table.boolean('is_hidden').notNullable();
        time(table, 'created_at').notNullable();
        table.unique(['order_id', 'product_id']);
        table.unique(['buyer_key', 'product_id']);
        table.index(['product_id', 'is_hidden', 'serial', 'rating'], 'reviews_by_product');
      })
      .createTable('review_photos', (table) => {
        table.text('review_id').primary().references('reviews.id');
        table.binary('webp').notNullable();
      })
      .createTable('review_moderations', (table) => {
        table.increments('id');
        table.text('review_id').notNullable().references('reviews.id').index();
        table.text('action').notNullable();
        table.text('reason');
        table.text('note').notNullable();
        table.text('actor_id').notNullable();
        time(table, 'created_at').notNullable();
      })
      .createTable('review_requests', (table) => {
        table.text('order_id').primary();
        table.text('buyer_key').index();
        time(table, 'created_at').notNullable().index();
      });
  },
  '002-staff-names': async ({ schema }) => {
    await schema.alterTable('review_moderations', (table) => void table.text('actor_name'));
  },
  '003-reply-names': async ({ schema }) => {
    await schema.alterTable('reviews', (table) => void table.text('replied_by'));
  },
};
