import { formatRupees } from '@porunai/domain/money';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button, ButtonLink } from '../../ui/button';
import columns from '../../ui/columns.module.css';
import { Notice } from '../../ui/notice';
import { PageHead } from '../../ui/page-head';
import { Empty, Loading } from '../../ui/states';
import { useToast } from '../../ui/use-toast';
import { removeLine, useCart, type ListedLine as CartLine } from './cart';
import styles from './cart-page.module.css';
import { CartRow, problemWith } from './cart-row';
import { useQuote } from './use-quote';

function FilledCart({ lines, onRemove }: { lines: CartLine[]; onRemove(line: CartLine): void }): ReactNode {
  const navigate = useNavigate();
  const { current, shown: quote, error, mutate } = useQuote(lines);
  const hasProblem = lines.some((line) => current && problemWith(line, current));

  return (
    <div className={columns.columns}>
      <ul className={`card ${styles.rows}`}>
        {lines.map((line) => (
          <CartRow key={line.sku} line={line} quote={quote} onRemove={() => onRemove(line)} />
        ))}
      </ul>
      <section className="card stack" aria-busy={!current}>
        <h2>{t('totals.title')}</h2>
        {error && !quote ? (
          <>
            <Notice kind="error">{error.message}</Notice>
            <Button look="outline" onClick={() => mutate()}>
              {t('page.retry')}
            </Button>
          </>
        ) : (
          <p className={styles.total}>
            {t('totals.total')} <span className="figure">{quote && formatRupees(quote.total)}</span>
          </p>
        )}
        <p className="quiet">{t('cart.deliveryNote')}</p>
        {hasProblem && <Notice kind="error">{t('cart.mend')}</Notice>}
        <Button disabled={hasProblem} onClick={() => navigate('/checkout')}>
          {t('cart.checkout')}
        </Button>
      </section>
    </div>
  );
}

export default function CartPage(): ReactNode {
  const lines = useCart();
  const isHydrated = useHydrated();
  const [toast, showToast] = useToast(3);

  function remove(line: CartLine): void {
    const { name } = line;
    void removeLine(line);
    showToast('success', t('cart.removed', { name }));
  }

  return (
    <div className="page stack">
      <PageHead title={t('cart.title')} back={{ to: '/shop', text: t('cart.back') }} />
      {!isHydrated && <Loading />}
      {lines.length > 0 && <FilledCart lines={lines} onRemove={remove} />}
      {isHydrated && lines.length === 0 && (
        <Empty title={t('cart.empty')}>
          <ButtonLink to="/shop">{t('cart.start')}</ButtonLink>
        </Empty>
      )}
      {toast}
    </div>
  );
}
