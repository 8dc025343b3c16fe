import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import styles from './order-page.module.css';

export function Support({ orderNumber }: { orderNumber: string }): ReactNode {
  const { contactPhone, contactEmail, damageReportDays } = useShop();
  const subject = encodeURIComponent(t('order.title', { number: orderNumber }));
  return (
    <section className={`card stack ${styles.support} ${styles.screenOnly}`}>
      <h2>{t('order.support')}</h2>
      <p className="quiet">
        {t('order.supportHint', { number: orderNumber })}{' '}
        {damageReportDays > 1 && t('order.damage', { days: damageReportDays })}
      </p>
      <div>
        {contactPhone && <a href={`tel:${contactPhone.replace(/[^\d+]/g, '')}`}>{contactPhone}</a>}
        {contactEmail && <a href={`mailto:${contactEmail}?subject=${subject}`}>{contactEmail}</a>}
        <Link to="/#footer">{t('order.write')}</Link>
      </div>
    </section>
  );
}
