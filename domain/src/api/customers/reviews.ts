import * as z from 'zod';
import {
  ABUSE_REASONS,
  MAX_NOTE_LENGTH,
  MAX_REVIEW_LENGTH,
  MAX_STARS,
  REVIEWS_PER_PAGE,
} from '../../reviews/rules';
import { errorKey, line, optional, requiredLine, tidyParagraphs, wholeNumber } from '../../validation/fields';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { byId } from '../shapes';
import { paged } from '../shop/panel';

const MAX_PAGE = 50;

/** All that anyone may see of a review. */
const review = z.object({
  _id: z.string(),
  productId: z.string(),
  /** One word of the buyer's name. Empty if they gave none, or have been erased. */
  name: z.string(),
  rating: z.number(),
  comment: z.string(),
  /** The address of its photo. */
  photo: z.string().nullable(),
  /** The shop's answer. */
  reply: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type Review = z.output<typeof review>;

const productReviews = z.object({
  reviews: z.array(review),
  total: z.number(),
  /** To one decimal, and 0 while there is no review. */
  average: z.number(),
  /** How many more the shop has hidden for abuse. They are in neither figure. */
  hidden: z.number(),
});
export type ProductReviews = z.output<typeof productReviews>;

const ownReview = review.extend({ isHidden: z.boolean() });
export type OwnReview = z.output<typeof ownReview>;

const reviewableProduct = z.object({
  productId: z.string(),
  name: z.string(),
  /** By this buyer, for this order or another. */
  isReviewed: z.boolean(),
  /** Only one that was written for this order, since a private link opens no other. */
  review: ownReview.nullable(),
});
export type ReviewableProduct = z.output<typeof reviewableProduct>;

const moderation = z.object({
  action: z.enum(['hidden', 'shown']),
  reason: z.enum(ABUSE_REASONS).nullable(),
  note: z.string(),
  /** The member of staff who did it. The admin is not named. */
  byName: z.string().optional(),
  createdAt: z.iso.datetime(),
});
export type Moderation = z.output<typeof moderation>;

const managedReview = ownReview.extend({
  productName: z.string(),
  /** Null once its buyer has been erased. */
  orderNumber: z.string().nullable(),
  /** The member of staff who wrote the reply. The admin is not named. */
  repliedBy: z.string().optional(),
  /** Each time that it was hidden or shown again, oldest first. */
  history: z.array(moderation),
});
export type ManagedReview = z.output<typeof managedReview>;

const words = z
  .string()
  .transform(tidyParagraphs)
  .pipe(z.string().max(MAX_REVIEW_LENGTH, errorKey('review.tooLong')));

const managing = { access: 'staff', permission: 'customers.manage', answer: managedReview } as const;

export const reviewCalls = {
  'POST /api/reviews': {
    access: 'buyer',
    takesOnePicture: true,
    status: 201,
    input: z.object({
      orderId: requiredLine(200, 'field.invalid'),
      productId: requiredLine(200, 'field.invalid'),
      rating: wholeNumber(1, MAX_STARS, 'review.rating'),
      comment: optional(words),
      photo: optional(z.file(errorKey('review.photo'))),
    }),
    answer: review,
  },
  'GET /api/products/:id/reviews': {
    access: 'anyone',
    cached: true,
    input: byId.extend({
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, MAX_PAGE).default(REVIEWS_PER_PAGE),
    }),
    answer: productReviews,
  },
  'GET /api/reviews/:id/photo': { access: 'anyone', input: byId, ...givesFile },
  /** What the order's buyer may review. Empty until it is delivered. */
  'GET /api/orders/:id/reviews': {
    access: 'buyer',
    input: byId,
    answer: z.object({ publicName: z.string(), products: z.array(reviewableProduct) }),
  },
  'GET /api/admin/reviews': {
    access: 'staff',
    permission: 'customers.manage',
    input: paged.extend({ search: optional(line(200)), only: optional(z.enum(['unanswered', 'hidden'])) }),
    answer: z.object({ reviews: z.array(managedReview), total: z.number() }),
  },
  /** An empty reply removes the one that is there. */
  'PUT /api/admin/reviews/:id/reply': { ...managing, input: byId.extend({ reply: words }) },
  'POST /api/admin/reviews/:id/hide': {
    ...managing,
    input: byId.extend({
      reason: z.enum(ABUSE_REASONS, errorKey('review.reason')),
      note: requiredLine(MAX_NOTE_LENGTH, 'review.note'),
    }),
  },
  'POST /api/admin/reviews/:id/show': { ...managing, input: byId },
} satisfies Calls;
