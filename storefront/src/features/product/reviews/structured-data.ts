import type { ProductReviews } from '@porunai/domain/api/customers/reviews';

/** Buyers' ratings in schema.org's terms, whose scale is 1 to 5 unless it says otherwise. */
export function ratingFacts({ reviews, total, average }: ProductReviews): object | undefined {
  if (total === 0) return undefined;
  return {
    aggregateRating: { '@type': 'AggregateRating', ratingValue: average, reviewCount: total },
    // Search engines refuse a review with no author.
    review: reviews
      .filter(({ name }) => name)
      .map(({ name, rating, comment, createdAt }) => ({
        '@type': 'Review',
        author: { '@type': 'Person', name },
        reviewRating: { '@type': 'Rating', ratingValue: rating },
        reviewBody: comment || undefined,
        datePublished: createdAt,
      })),
  };
}
