import { Headset, ShieldCheck, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { dispatchTimeText } from '../product/delivery/delivery-times';
import styles from './features.module.css';

/** What the shop promises, as its settings have it. */
export function Features(): ReactNode {
  const shop = useShop();
  const isAlways = shop.supportHours === '24/7';
  const features = [
    [Truck, t('features.delivery'), shop.ordersPaused ? t('features.paused') : dispatchTimeText(shop)],
    [ShieldCheck, t('features.payment'), t('features.paymentNote')],
    [
      Headset,
      t(isAlways ? 'features.supportAlways' : 'features.support'),
      (!isAlways && shop.supportHours) || t('features.supportNote'),
    ],
  ] as const;
  return (
    <ul className={`page ${styles.features}`}>
      {features.map(([Icon, title, note]) => (
        <li key={title}>
          <Icon size={28} strokeWidth={1.6} />
          <p>
            <strong>{title}</strong> <span className="quiet">{note}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
