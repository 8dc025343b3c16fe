import type { ShownPack } from '@porunai/domain/api/customers/packs';
import { useEffect, type ReactNode } from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../api/client';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, Loading } from '../../ui/feedback/states';
import { showCartToast, TOAST_SECONDS } from '../cart/cart-toast';
import { RetryNotice } from '../../ui/feedback/retry-notice';
import { WishlistCard } from './wishlist-card';
import { choicesOf, wishlist, type WishlistItem } from './wishlist';
import styles from './wishlist-page.module.css';

/** Today's pack for each product that was asked about; null where it has left the shop. */
type Preview = Record<string, ShownPack | null>;

async function previewOf(wishes: WishlistItem[]): Promise<Preview> {
  const items = choicesOf(wishes);
  const packs = await call('POST /api/wishlist/preview', { items });
  return Object.fromEntries(
    items.map(({ productId }) => [productId, packs.find((pack) => pack.productId === productId) ?? null]),
  );
}

export default function WishlistPage(): ReactNode {
  const { items, isLoaded, error } = wishlist.use();
  const isKnown = useHydrated() && isLoaded;
  const preview = useSWR<Preview, CallError>(
    items.length > 0 && ['wishlist', choicesOf(items)],
    () => previewOf(items),
    { keepPreviousData: true },
  );
  const failure = error ?? preview.error;
  useEffect(() => wishlist.refresh(), []);

  function retry(): void {
    wishlist.refresh();
    void preview.mutate();
  }

  return (
    <div className="page stack">
      <PageHead
        title={
          isKnown || items.length > 0
            ? t('wishlist.titleCount', { count: items.length })
            : t('wishlist.title')
        }
      >
        <ButtonLink
          variant="plain"
          to="/shop"
          onClick={() => showCartToast('info', t('wishlist.farewell'), TOAST_SECONDS.list)}
        >
          {t('wishlist.back')}
        </ButtonLink>
      </PageHead>
      {failure && (
        <RetryNotice text={t('wishlist.loadFailed', { message: failure.message })} onRetry={retry} />
      )}
      {items.length > 0 && (
        <ul className={styles.grid}>
          {items.map((wish) => (
            <WishlistCard key={wish._id} wish={wish} today={preview.data?.[wish._id]} />
          ))}
        </ul>
      )}
      {items.length === 0 && !isKnown && !failure && <Loading />}
      {items.length === 0 && isKnown && (
        <EmptyState title={t('wishlist.empty')} hint={t('wishlist.emptyHint')}>
          <ButtonLink to="/shop">{t('cart.start')}</ButtonLink>
        </EmptyState>
      )}
    </div>
  );
}
