import type { ReactNode } from 'react';
import { usePublicQuery } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Section } from '../../../ui/layout/section';
import { ProductGrid } from '../product-card';
import { TOP_RATED, TOP_RATED_SEARCH } from '../searches';

/** Only a suggestion, so when it can't be had it is simply not there. */
export function TopRated({ besides }: { besides: string }): ReactNode {
  const found = usePublicQuery('GET /api/search', TOP_RATED_SEARCH).data?.products ?? [];
  const products = found.filter(({ _id, ratingValue }) => _id !== besides && ratingValue > 0);
  if (products.length === 0) return null;
  return (
    <Section title={t('product.topRated')}>
      <ProductGrid products={products.slice(0, TOP_RATED)} />
    </Section>
  );
}
