import type { SectionOf } from '@porunai/domain/api/catalogue/home';
import { Headset, ShieldCheck, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { dispatchTimeText } from '../../product/delivery/delivery-times';
import styles from './features.module.css';

/** What the shop promises, as its settings have it, unless an editor has put it otherwise. */
export function Features({ items }: SectionOf<'promises'>): ReactNode {
  const shop = useShop();
  const isAlways = shop.supportHours === '24/7';
  const usual = {
    Delivery: [Truck, t('features.delivery'), dispatchTimeText(shop)],
    Payment: [ShieldCheck, t('features.payment'), t('features.paymentNote')],
    Support: [
      Headset,
      t(isAlways ? 'features.supportAlways' : 'features.support'),
      (!isAlways && shop.supportHours) || t('features.supportNote'),
    ],
  } as const;
  return (
    items.length > 0 && (
      <ul className={`page ${styles.features}`}>
        {items.map(({ about, heading, text }, index) => {
          const [Icon, title, note] = usual[about];
          const isPaused = about === 'Delivery' && shop.ordersPaused;
          return (
            <li key={index}>
              <Icon size={28} strokeWidth={1.6} />
              <p>
                <strong>{heading || title}</strong>{' '}
                <span className="quiet">{isPaused ? t('features.paused') : text || note}</span>
              </p>
            </li>
          );
        })}
      </ul>
    )
  );
}
