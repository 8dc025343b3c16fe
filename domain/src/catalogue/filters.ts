/** The shop's price filters, and the range that each searches for: a range takes in both ends, but "under 200" does not. */
export const PRICE_BANDS = {
  '0-200': '0-199.99',
  '200-300': '200-300',
  '300-500': '300-500',
  '500-': '500.01-',
};

/** The fewest stars that each rating filter lets through. */
export const RATINGS = ['5', '4', '3'] as const;

export const SORTS = ['relevance', 'price-asc', 'price-desc', 'rating', 'newest'] as const;
export type Sort = (typeof SORTS)[number];
