import { lineKey, quantityLimit } from '@porunai/domain/orders/cart';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, Loading } from '../../ui/feedback/states';
import { cart, priceSeen, type CartItem } from './cart';
import styles from './cart-page.module.css';
import { CartRow } from './cart-row';
import { CartSummary } from './cart-summary';
import { RetryNotice } from '../../ui/feedback/retry-notice';
import { useQuote, type CartQuote } from './use-quote';

/** Navigation state: something to say above the lines. */
export interface CartPageState {
  message?: string;
}

function quoted(quote: CartQuote | undefined, key: string): CartQuote['items'][number] | undefined {
  return quote?.items.find((item) => lineKey(item) === key);
}

/** A line with today's price, stock and limit, as far as the quote knows them. */
function upToDate(line: CartItem, quote: CartQuote | undefined, shopLimit: number): CartItem {
  const item = quoted(quote, line._id);
  const maxQuantity = item?.limit ?? quantityLimit(line, shopLimit);
  const limited = { maxQuantity, quantity: Math.min(line.quantity, maxQuantity) };
  if (quote?.gone.some((gone) => lineKey(gone) === line._id))
    return { ...line, ...limited, onSale: false, available: 0 };
  if (!item) return { ...line, ...limited };
  const { originalPrice, mrp, madeToOrder, contents, isUnfilled } = item;
  return {
    ...line,
    ...item,
    ...limited,
    originalPrice,
    mrp,
    madeToOrder,
    contents,
    isUnfilled,
    onSale: true,
    addedPrice: priceSeen(line),
  };
}

function Cart(): ReactNode {
  const { maxQuantity } = useShop();
  const pageState: CartPageState | null = useLocation().state;
  const { items, isLoaded, error } = cart.use();
  const quoteState = useQuote(items);
  const lines = items.map((line) => upToDate(line, quoteState.shown, maxQuantity));
  const zonesNotes = new Set(lines.flatMap(({ _id }) => quoted(quoteState.shown, _id)?.zonesNote ?? []));
  const failure = error ?? quoteState.error;
  useEffect(() => cart.refresh(), []);

  function retry(): void {
    cart.refresh();
    void quoteState.mutate();
  }

  return (
    <>
      {failure && <RetryNotice text={t('cart.loadFailed', { message: failure.message })} onRetry={retry} />}
      {pageState?.message && <Notice kind="info">{pageState.message}</Notice>}
      {zonesNotes.size > 0 && <Notice kind="info">{[...zonesNotes].join(' ')}</Notice>}
      {lines.length > 0 && (
        <div className={styles.cart}>
          <ul className={`card ${styles.rows}`}>
            {lines.map((line, index) => (
              <CartRow key={line._id} line={line} isCut={line.quantity !== items[index]?.quantity} />
            ))}
          </ul>
          <CartSummary lines={lines} grams={quoteState.shown?.grams ?? 0} />
        </div>
      )}
      {lines.length === 0 && !isLoaded && !failure && <Loading />}
      {lines.length === 0 && isLoaded && (
        <EmptyState title={t('cart.empty')} hint={t('cart.emptyInvitation')}>
          <ButtonLink to="/shop">{t('cart.start')}</ButtonLink>
        </EmptyState>
      )}
    </>
  );
}

export default function CartPage(): ReactNode {
  return (
    <div className="page stack">
      <PageHead title={t('cart.title')} back={{ to: '/shop', text: t('cart.back') }} />
      {useHydrated() ? <Cart /> : <Loading />}
    </div>
  );
}
