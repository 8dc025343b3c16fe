import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './struck-price.module.css';

export interface Priced {
  price: number;
  originalPrice?: number;
  mrp?: number;
}

/** What a price is compared with. In a deal that is still the MRP, or the deal would seem to save less than any other day. */
export function fullPriceOf({ price, originalPrice, mrp }: Priced): number {
  return mrp ?? originalPrice ?? price;
}

/** The MRP or else the list price, crossed out. Nothing unless the price is lower. */
export function StruckPrice({ of }: { of: Priced }): ReactNode {
  if (fullPriceOf(of) <= of.price) return null;
  return (
    <span className={`quiet ${styles.struck}`}>
      <span className={of.mrp ? undefined : 'unseen'}>{t(of.mrp ? 'price.mrp' : 'price.was')} </span>
      <s className="figure">{formatRupees(fullPriceOf(of))}</s>
    </span>
  );
}
