import { MAX_PICTURE_MB } from '../../catalogue/picture-limits';
import { MAX_REVIEW_LENGTH, MAX_STARS } from '../../reviews/rules';

/** For a buyer who writes a review. */
export const reviewMessages = {
  'review.rating': `Choose from 1 to ${MAX_STARS} stars`,
  'review.tooLong': `Write at most ${MAX_REVIEW_LENGTH} characters`,
  'review.photo': `Choose a JPEG or PNG photo of up to ${MAX_PICTURE_MB} MB`,
  'review.notDelivered': 'You can review a product once your order of it is delivered.',
  'review.exists': 'You have already reviewed this product.',
  'review.notFound': 'There is no such review.',
} as const;

/** For the admin. */
export const moderationMessages = {
  'review.reason': 'Choose the kind of abuse. A review cannot be hidden for being bad.',
  'review.note': 'Write what is abusive in this review',
  'review.onlyStars': 'This review has only stars, so it has no abuse to hide.',
} as const;
