import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { ButtonLink } from '../../ui/forms/button';
import { CouriersTable } from '../remittances/dues-tables';
import { remittancesText } from '../remittances/text';
import styles from './dashboard-page.module.css';

/** Shown only while something is owed. It changes by the day, so it is not polled. */
export function CourierDues(): ReactNode {
  const { data } = usePrivateQuery('GET /api/admin/remittances/due', {});
  if (!data?.total) return null;
  return (
    <section className={styles.box}>
      <header>
        <h2>{remittancesText('dues.title')}</h2>
        <ButtonLink variant="plain" to="/admin/remittances">
          {remittancesText('dues.open')}
        </ButtonLink>
      </header>
      <CouriersTable couriers={data.couriers} />
    </section>
  );
}
