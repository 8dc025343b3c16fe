import type { PricedItem } from '@porunai/domain/api/orders/order-parts/items';
import { formatRupees } from '@porunai/domain/money/paise';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import { contentsKey } from '@porunai/domain/orders/cart';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './bill.module.css';
import { BoxContents } from './box-contents';
import { Photo } from './photo';

interface Totals {
  subtotal: number;
  discountTotal?: number;
  couponCode?: string;
  deliveryFee: number | null;
  codFee?: number;
  isCollected?: boolean;
  total: number;
}

function feeText(fee: number | null): string {
  if (fee === null) return t('totals.deliveryUnknown');
  return fee === 0 ? t('totals.free') : formatRupees(fee);
}

export function totalRows({
  subtotal,
  discountTotal,
  couponCode,
  deliveryFee,
  codFee,
  isCollected,
  total,
}: Totals): [name: string, amount: string][] {
  const byCoupon = couponCode ? ` (${couponCode})` : '';
  const discount: [string, string][] = discountTotal
    ? [[t('totals.discount') + byCoupon, `-${formatRupees(discountTotal)}`]]
    : [];
  const delivery: [string, string][] =
    isCollected && !deliveryFee
      ? []
      : [[t('totals.delivery') + (discountTotal ? '' : byCoupon), feeText(deliveryFee)]];
  const cash: [string, string][] = codFee ? [[t('totals.codFee'), formatRupees(codFee)]] : [];
  return [
    [t('totals.subtotal'), formatRupees(subtotal)],
    ...discount,
    ...delivery,
    ...cash,
    [t('totals.total'), formatRupees(total)],
  ];
}

interface LinesProps<Item> {
  items: Item[];
  /** What else a line says or offers. */
  below?(item: Item): ReactNode;
}

export function BillLines<Item extends PricedItem>({ items, below }: LinesProps<Item>): ReactNode {
  return (
    <ul className={styles.items}>
      {items.map((item) => (
        <li key={`${item.sku}${contentsKey(item.contents)} ${item.price}`}>
          <Photo picture={{ src: item.image }} isEager />
          <div>
            <strong>{item.name}</strong>
            <p className="quiet">
              {t('totals.line', { pack: legiblePack(item.weight), quantity: item.quantity })}
            </p>
            <BoxContents of={item} />
            {below?.(item)}
          </div>
          <span className="figure">{formatRupees(item.lineTotal)}</span>
        </li>
      ))}
    </ul>
  );
}

export function BillTotals({ of }: { of: Totals }): ReactNode {
  return (
    <dl className={styles.sums}>
      {totalRows(of).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="figure">{amount}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The lines and totals of a quote or an order, exactly as the server gave them. */
export function Bill<Item extends PricedItem>({
  of,
  below,
}: Pick<LinesProps<Item>, 'below'> & { of: Totals & { items: Item[] } }): ReactNode {
  return (
    <div className={styles.bill}>
      <BillLines items={of.items} below={below} />
      <BillTotals of={of} />
    </div>
  );
}
