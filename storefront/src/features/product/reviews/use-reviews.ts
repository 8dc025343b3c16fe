import type { ProductReviews } from '@porunai/domain/api/customers/reviews';
import { usePublicQuery } from '../../../api/use-call';

/** The figures and the newest reviews, which the server renders a product's page with. */
export function useReviews(slug: string): ProductReviews | null | undefined {
  return usePublicQuery('GET /api/products/:id/reviews', { id: slug }).data;
}
