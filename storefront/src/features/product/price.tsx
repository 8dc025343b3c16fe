import { percentOff } from '@porunai/domain/catalogue/deal';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { fullPriceOf, StruckPrice, type Priced } from '../../ui/display/struck-price';
import styles from './price.module.css';

/** Nothing when the saving is under one per cent. */
export function Saving({ of }: { of: Priced }): ReactNode {
  const percent = percentOff(fullPriceOf(of), of.price);
  return percent > 0 && <span className={styles.saving}>{t('price.off', { percent })}</span>;
}

/** What is paid, with any higher price struck out beside it. */
export function Price({ of }: { of: Priced }): ReactNode {
  return (
    <>
      <strong className={`figure ${styles.price}`}>{formatRupees(of.price)}</strong> <StruckPrice of={of} />
    </>
  );
}
