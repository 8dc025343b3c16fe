import type { ProductDetail } from '@porunai/domain/api/catalogue';
import { localName } from '@porunai/domain/language';
import { formatRupees } from '@porunai/domain/money';
import { BadgeCheck, PackageOpen, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { isFood } from './label-facts';
import styles from './product-page.module.css';
import { businessDays, dispatchPromise } from './promises';

/** From the same settings as the policy pages, so that the two can't disagree. */
export function DeliveryNotes({ product }: { product: ProductDetail }): ReactNode {
  const shop = useShop();
  const {
    homeDistrict: district,
    deliveryFees: fees,
    freeDeliveryAbove,
    returnDays,
    damageReportDays,
  } = shop;
  const [local, state, national] = [
    formatRupees(fees.local),
    formatRupees(fees.state),
    formatRupees(fees.national),
  ];
  const noReturns = t(isFood(product) ? 'promise.noFoodReturns' : 'promise.noReturns');
  const notes = [
    [
      Truck,
      t('promise.delivery', { dispatch: dispatchPromise(shop), time: businessDays(shop.deliveryDays) }),
      t('promise.fees', { district: localName(district), local, state, national }),
      freeDeliveryAbove !== null && t('promise.free', { amount: formatRupees(freeDeliveryAbove) }),
    ],
    [
      PackageOpen,
      !isFood(product) && returnDays > 0 ? t('promise.returns', { days: returnDays }) : noReturns,
      damageReportDays > 0 && t('promise.damage', { days: damageReportDays }),
    ],
    [
      BadgeCheck,
      t('promise.authentic'),
      t('promise.authenticNote', { district: localName(product.district) }),
    ],
  ] as const;
  return (
    <ul className={styles.notes}>
      {notes.map(([Icon, title, ...more]) => (
        <li key={title}>
          <Icon size={22} strokeWidth={1.7} />
          <p>
            <strong>{title}</strong> <span className="quiet">{more.filter(Boolean).join(' ')}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
