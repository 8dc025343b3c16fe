export const MAX_STARS = 5;
export const MAX_REVIEW_LENGTH = 1000;
export const MAX_NOTE_LENGTH = 300;
/** How many a product's page shows at first, and adds each time. */
export const REVIEWS_PER_PAGE = 10;

/** The only grounds for hiding a review. A low rating or a complaint is none of them. */
export const ABUSE_REASONS = ['offensive', 'personalDetails', 'advertising', 'unrelated'] as const;
export type AbuseReason = (typeof ABUSE_REASONS)[number];
