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
  name: z.string().describe('One word of the buyer’s name. Empty if they gave none, or have been erased.'),
  rating: z.number(),
  comment: z.string(),
  photo: z.string().nullable().describe('The address of its photo.'),
  reply: z.string().nullable().describe('The shop’s answer.'),
  createdAt: z.iso.datetime(),
});
export type Review = z.output<typeof review>;

const productReviews = z.object({
  reviews: z.array(review),
  total: z.number(),
  average: z.number().describe('To one decimal, and 0 while there is no review.'),
  hidden: z.number().describe('How many more the shop has hidden for abuse. They are in neither figure.'),
});
export type ProductReviews = z.output<typeof productReviews>;

const ownReview = review.extend({ isHidden: z.boolean() });
export type OwnReview = z.output<typeof ownReview>;

const reviewableProduct = z.object({
  productId: z.string(),
  name: z.string(),
  isReviewed: z.boolean().describe('By this buyer, for this order or another.'),
  review: ownReview
    .nullable()
    .describe('Only one that was written for this order, since a private link opens no other.'),
});
export type ReviewableProduct = z.output<typeof reviewableProduct>;

const moderation = z.object({
  action: z.enum(['hidden', 'shown']),
  reason: z.enum(ABUSE_REASONS).nullable(),
  note: z.string(),
  byName: z.string().optional().describe('The member of staff who did it. The admin is not named.'),
  createdAt: z.iso.datetime(),
});
export type Moderation = z.output<typeof moderation>;

const managedReview = ownReview.extend({
  productName: z.string(),
  orderNumber: z.string().nullable().describe('Null once its buyer has been erased.'),
  repliedBy: z
    .string()
    .optional()
    .describe('The member of staff who wrote the reply. The admin is not named.'),
  history: z.array(moderation).describe('Each time that it was hidden or shown again, oldest first.'),
});
export type ManagedReview = z.output<typeof managedReview>;

const words = z
  .string()
  .transform(tidyParagraphs)
  .pipe(z.string().max(MAX_REVIEW_LENGTH, errorKey('review.tooLong')));

const managing = { access: 'staff', permission: 'customers.manage', answer: managedReview } as const;

export const reviewCalls = {
  'POST /api/reviews': {
    summary: 'Review a product that you bought',
    description:
      'Only the order’s buyer may. Others get 404. One person reviews a product once.\n\n' +
      'A buyer is known across orders by the phone or e-mail address that their account proved. For an ' +
      'entered order it is the order’s phone, or else its e-mail address. A guest is known by the phone ' +
      'that they typed, apart from that phone’s owner.',
    refusals: ['409 NOT_DELIVERED', '409 ALREADY_REVIEWED'],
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
    summary: 'List a product’s reviews',
    description:
      'By id or slug, newest first. A product’s own `ratingValue` and `reviews` are the editor’s, and ' +
      'have nothing to do with these.',
    access: 'anyone',
    cached: true,
    input: byId.extend({
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, MAX_PAGE).default(REVIEWS_PER_PAGE),
    }),
    answer: productReviews,
  },
  'GET /api/reviews/:id/photo': {
    summary: 'Get a review’s photo',
    description: 'A WebP of at most 800 pixels a side. It gives 404 while the review is hidden.',
    access: 'anyone',
    input: byId,
    ...givesFile,
  },
  'GET /api/orders/:id/reviews': {
    summary: 'List what an order’s buyer may review',
    description: 'The list is empty until the order is delivered.',
    access: 'buyer',
    input: byId,
    answer: z.object({ publicName: z.string(), products: z.array(reviewableProduct) }),
  },
  'GET /api/admin/reviews': {
    summary: 'List all reviews',
    description: 'Here, a hidden review’s `photo` is a `data:` address.',
    access: 'staff',
    permission: 'customers.manage',
    input: paged.extend({ search: optional(line(200)), only: optional(z.enum(['unanswered', 'hidden'])) }),
    answer: z.object({ reviews: z.array(managedReview), total: z.number() }),
  },
  'PUT /api/admin/reviews/:id/reply': {
    summary: 'Reply to a review',
    description: 'An empty reply removes the one that is there.',
    ...managing,
    input: byId.extend({ reply: words }),
  },
  'POST /api/admin/reviews/:id/hide': {
    summary: 'Hide a review for abuse',
    refusals: ['409 NOTHING_TO_HIDE'],
    ...managing,
    input: byId.extend({
      reason: z.enum(ABUSE_REASONS, errorKey('review.reason')),
      note: requiredLine(MAX_NOTE_LENGTH, 'review.note'),
    }),
  },
  'POST /api/admin/reviews/:id/show': {
    summary: 'Show a hidden review again',
    ...managing,
    input: byId,
  },
} satisfies Calls;
