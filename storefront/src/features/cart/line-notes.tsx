import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './line-notes.module.css';

interface LineStatus {
  quantity: number;
  price: number;
  onSale?: boolean;
  available?: number;
  madeToOrder?: boolean;
  isUnfilled?: boolean;
  filling?: unknown;
}

interface Props {
  line: LineStatus;
  priceSeen: number;
  /** Its quantity was brought down to its limit. */
  isCut?: boolean;
}

/** What keeps a line from being ordered. */
export function problemWith({
  onSale,
  isUnfilled,
  filling,
  quantity,
  available = quantity,
}: LineStatus): string | undefined {
  if (onSale === false) return t(filling ? 'cart.misfilled' : 'cart.gone');
  if (available === 0) return t('cart.soldOut');
  if (isUnfilled) return t('cart.unfilled');
  return available < quantity ? t('cart.short', { count: available }) : undefined;
}

/** Says what has happened to a line since the shopper chose it. */
export function LineNotes({ line, priceSeen, isCut }: Props): ReactNode {
  const problem = problemWith(line);
  const isDearer = line.price > priceSeen;
  const prices = { was: formatRupees(priceSeen), now: formatRupees(line.price) };
  return (
    <div aria-live="polite" className={styles.notes}>
      {problem && <p className={styles.problem}>{problem}</p>}
      {!problem && line.madeToOrder && <p className={styles.welcome}>{t('product.madeToOrder')}</p>}
      {!problem && isCut && <p className={styles.unwelcome}>{t('cart.cut', { limit: line.quantity })}</p>}
      {line.price !== priceSeen && line.available !== 0 && (
        <p className={isDearer ? styles.unwelcome : styles.welcome}>{t('cart.priceChanged', prices)}</p>
      )}
    </div>
  );
}
