import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import { ZONES, type Zone } from '@porunai/domain/delivery/zones';
import { localName } from '@porunai/domain/i18n/locale';
import { formatRupees } from '@porunai/domain/money/paise';
import { BadgeCheck, PackageOpen, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDistrictName, useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { isFood } from '../details/label-facts';
import styles from '../product-page.module.css';
import { businessDays, dispatchTimeText } from './delivery-times';

/** ₹20 in Tirunelveli district and ₹65 in the rest of Tamil Nadu: a figure for each zone that the product goes to. */
function byZone(figureOf: (zone: Zone) => string, zones: readonly Zone[], district: string): string {
  const parts = zones.map((zone) => t(`promise.fee.${zone}`, { fee: figureOf(zone), district }));
  const last = parts.pop() ?? '';
  return parts.length > 0 ? t('promise.both', { others: parts.join(', '), last }) : last;
}

/** From the same settings as the policy pages, so that the two can't disagree. */
export function DeliveryNotes({ product }: { product: ProductDetail }): ReactNode {
  const shop = useShop();
  const { deliveryFees, extraKgFee, freeDeliveryAbove, returnDays, damageReportDays } = shop;
  const zones = product.reach ?? ZONES;
  const district = localName(shop.homeDistrict);
  const feesText = (fees: Record<Zone, number>): string =>
    byZone((zone) => formatRupees(fees[zone]), zones, district);
  const days = { ...shop.transitDays, national: shop.deliveryDays };
  const origin = useDistrictName(product.district);
  const noReturns = t(isFood(product) ? 'promise.noFoodReturns' : 'promise.noReturns');
  const notes = [
    [
      Truck,
      dispatchTimeText(shop),
      t('promise.transit', { times: byZone((zone) => businessDays(days[zone]), zones, district) }),
      t('promise.fees', { fees: feesText(deliveryFees) }),
      zones.some((zone) => extraKgFee[zone] > 0) && t('promise.kiloFees', { fees: feesText(extraKgFee) }),
      freeDeliveryAbove !== null && t('promise.free', { amount: formatRupees(freeDeliveryAbove) }),
    ],
    [
      PackageOpen,
      !isFood(product) && returnDays > 0 ? t('promise.returns', { days: returnDays }) : noReturns,
      damageReportDays > 0 && t('promise.damage', { days: damageReportDays }),
    ],
    [BadgeCheck, t('promise.authentic'), t('promise.authenticNote', { district: origin })],
  ] as const;
  return (
    <ul className={styles.notes}>
      {notes.slice(zones.length > 0 ? 0 : 1, origin ? 3 : 2).map(([Icon, title, ...more]) => (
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
