import type { OrderItem } from '@porunai/domain/api/orders';
import { formatRupees } from '@porunai/domain/money';
import type { ReactNode } from 'react';
import { t } from '../text/t';
import styles from './bill.module.css';
import { Photo } from './photo';

interface Props {
  items: OrderItem[];
  subtotal: number;
  deliveryFee: number | null;
  total: number;
}

function feeText(fee: number | null): string {
  if (fee === null) return t('totals.deliveryUnknown');
  return fee === 0 ? t('totals.free') : formatRupees(fee);
}

/** The lines and totals of a quote or an order, exactly as the server gave them. */
export function Bill({ of: { items, subtotal, deliveryFee, total } }: { of: Props }): ReactNode {
  const sums: [string, string][] = [
    [t('totals.subtotal'), formatRupees(subtotal)],
    [t('totals.delivery'), feeText(deliveryFee)],
    [t('totals.total'), formatRupees(total)],
  ];
  return (
    <div className="stack">
      <ul className={styles.items}>
        {items.map((item) => (
          <li key={item.sku}>
            <Photo picture={{ src: item.image }} />
            <div>
              <strong>{item.name}</strong>
              <p className="quiet">{t('totals.line', { pack: item.weight, quantity: item.quantity })}</p>
            </div>
            <span className="figure">{formatRupees(item.lineTotal)}</span>
          </li>
        ))}
      </ul>
      <dl className={styles.sums}>
        {sums.map(([name, amount]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd className="figure">{amount}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
