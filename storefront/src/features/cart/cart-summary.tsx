import { ZONES } from '@porunai/domain/delivery/zones';
import { formatPaise, toPaise } from '@porunai/domain/money/paise';
import { MAX_LINES } from '@porunai/domain/catalogue/pack';
import { extraKilos, shortOfFree } from '@porunai/domain/orders/pricing';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { itemCount, t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import type { CartItem } from './cart';
import { CartArrival } from './cart-arrival';
import styles from './cart-page.module.css';
import { costOf } from './cart-row';
import { problemWith } from './line-notes';

function FreeDelivery({ short }: { short: number }): ReactNode {
  return (
    <p className={styles.free}>
      {short > 0 ? t('cart.freeSoon', { amount: formatPaise(short) }) : t('cart.free')}
    </p>
  );
}

/** The address isn't known yet, so this can only warn that the weight may count. */
function HeavyParcel({ grams }: { grams: number }): ReactNode {
  const { extraKgFee } = useShop();
  if (extraKilos(grams) === 0 || ZONES.every((zone) => extraKgFee[zone] === 0)) return null;
  return ` ${t('cart.weight', { kilos: grams / 1000 })}`;
}

export function CartSummary({ lines, grams }: { lines: CartItem[]; grams: number }): ReactNode {
  const navigate = useNavigate();
  const total = lines.reduce((sum, line) => sum + costOf(line), 0);
  const count = lines.reduce((sum, line) => sum + (costOf(line) && line.quantity), 0);
  const hasProblem = lines.some(problemWith);
  const { freeDeliveryAbove } = useShop();
  const short = shortOfFree(total, freeDeliveryAbove === null ? null : toPaise(freeDeliveryAbove));

  return (
    <div className={styles.side}>
      <section className="card stack">
        <h2>{t('totals.title')}</h2>
        <div>
          <p className={styles.total} aria-live="polite" aria-atomic>
            {t('totals.total')} <span className="figure">{formatPaise(total)}</span>
          </p>
          <p className="quiet">{t('cart.count', { items: itemCount(count) })}</p>
        </div>
        <p className={styles.note}>
          {t('cart.deliveryNote')}
          {short !== 0 && <HeavyParcel grams={grams} />}
        </p>
        {short !== null && <FreeDelivery short={short} />}
        <CartArrival lines={lines} />
      </section>
      <div className={styles.proceed}>
        {hasProblem && <Notice kind="error">{t('cart.fixItems')}</Notice>}
        <Button disabled={hasProblem || lines.length > MAX_LINES} onClick={() => navigate('/checkout')}>
          {t('cart.checkout')}
        </Button>
      </div>
    </div>
  );
}
