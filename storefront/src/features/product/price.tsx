import { percentOff } from '@porunai/domain/catalogue/deal';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './price.module.css';

interface Props {
  price: number;
  originalPrice?: number;
}

/** Nothing outside a deal, or when the saving is under one per cent. */
export function Saving({ price, originalPrice = price }: Props): ReactNode {
  const percent = percentOff(originalPrice, price);
  return percent > 0 && <span className={styles.saving}>{t('price.off', { percent })}</span>;
}

/** What is paid, with the list price struck out beside it during a deal. */
export function Price({ price, originalPrice = price }: Props): ReactNode {
  return (
    <>
      <strong className={`figure ${styles.price}`}>{formatRupees(price)}</strong>{' '}
      {originalPrice > price && (
        <s className={`figure quiet ${styles.was}`}>
          <span className="unseen">{t('price.was')} </span>
          {formatRupees(originalPrice)}
        </s>
      )}
    </>
  );
}
