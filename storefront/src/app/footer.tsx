import { formatRupees } from '@porunai/domain/money';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShop } from '../api/use-call';
import { t } from '../text/t';
import { Brand } from '../ui/brand';
import styles from './footer.module.css';

export function Footer(): ReactNode {
  const { contactPhone, contactEmail, homeDistrict, deliveryFees, freeDeliveryAbove } = useShop();
  return (
    <footer id="footer" className={styles.footer}>
      <div className="page">
        <div>
          <Brand />
          <p>{t('footer.about')}</p>
        </div>
        <div>
          <h2>{t('footer.shop')}</h2>
          <Link to="/shop">{t('nav.shop')}</Link>
          <Link to="/orders">{t('nav.orders')}</Link>
        </div>
        <div>
          <h2>{t('footer.delivery')}</h2>
          {(['local', 'state', 'national'] as const).map((zone) => (
            <p key={zone} className={styles.fee}>
              {t(`delivery.${zone}`, { district: homeDistrict })}
              <span className="figure">{formatRupees(deliveryFees[zone])}</span>
            </p>
          ))}
          {freeDeliveryAbove !== null && (
            <p>{t('delivery.freeAbove', { amount: formatRupees(freeDeliveryAbove) })}</p>
          )}
        </div>
        {(contactPhone || contactEmail) && (
          <div>
            <h2>{t('footer.contact')}</h2>
            {contactPhone && <a href={`tel:${contactPhone.replace(/[^+\d]/g, '')}`}>{contactPhone}</a>}
            {contactEmail && <a href={`mailto:${contactEmail}`}>{contactEmail}</a>}
          </div>
        )}
      </div>
    </footer>
  );
}
