import { productPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { PageLoading } from '../../ui/feedback/states';

type Sent = { product?: Sent; slug?: unknown; _id?: unknown; productId?: unknown; id?: unknown } | null;

function pathOf(state: Sent): string {
  const sent = state?.product ?? state;
  const name = [sent?.slug, sent?.productId, sent?._id, sent?.id].find(
    (value) => value && typeof value === 'string',
  );
  return name ? productPath(String(name)) : '/shop';
}

/** /fooditem with a product as navigation state. Only its name is taken from there: price and stock are the shop's. */
export default function ProductRedirectPage(): ReactNode {
  const { state } = useLocation();
  if (useHydrated()) return <Navigate to={pathOf(state)} replace />;
  return <PageLoading title={t('page.loading')} />;
}
