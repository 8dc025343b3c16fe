import type { ShownPack } from '@porunai/domain/api/customers/packs';
import { useEffect, type ReactNode } from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../api/client';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { Empty, Loading } from '../../ui/feedback/states';
import { announce, SECONDS } from '../cart/cart-toast';
import { LoadFailed } from '../../ui/feedback/retry-notice';
import { WishCard } from './wishlist-card';
import { choicesOf, wishlist, type Wish } from './wishlist';
import styles from './wishlist-page.module.css';

/** Today's pack for each product that was asked about; null where it has left the shop. */
type Preview = Record<string, ShownPack | null>;

async function previewOf(wishes: Wish[]): Promise<Preview> {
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
    { keepPreviousData: true, dedupingInterval: 0 },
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
          look="plain"
          to="/shop"
          onClick={() => announce('info', t('wishlist.farewell'), SECONDS.list)}
        >
          {t('wishlist.back')}
        </ButtonLink>
      </PageHead>
      {failure && (
        <LoadFailed text={t('wishlist.loadFailed', { message: failure.message })} onRetry={retry} />
      )}
      {items.length > 0 && (
        <ul className={styles.grid}>
          {items.map((wish) => (
            <WishCard key={wish._id} wish={wish} today={preview.data?.[wish._id]} />
          ))}
        </ul>
      )}
      {items.length === 0 && !isKnown && !failure && <Loading />}
      {items.length === 0 && isKnown && (
        <Empty title={t('wishlist.empty')} hint={t('wishlist.emptyHint')}>
          <ButtonLink to="/shop">{t('cart.start')}</ButtonLink>
        </Empty>
      )}
    </div>
  );
}
