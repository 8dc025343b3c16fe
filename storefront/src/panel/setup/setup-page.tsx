import type { ReactNode } from 'react';
import { usePrivate, useShop } from '../../api/use-call';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { Waiting } from '../../ui/feedback/states';
import styles from './setup.module.css';
import { ServiceRow } from './service-row';
import { progressOf, Steps } from './steps';
import { openingText } from './text';
import { useSectionInView } from '../ui/use-section-in-view';

export default function OpeningPage(): ReactNode {
  const { demo, contactEmail } = useShop();
  const reading = usePrivate('GET /api/admin/opening', {}, { dedupingInterval: 0 });
  const opening = reading.data;
  useSectionInView(Boolean(opening));
  return (
    <>
      <PageHead title={openingText('title')} />
      {demo && <Notice kind="info">{openingText('demo')}</Notice>}
      {opening ? (
        <div className={styles.page}>
          <section className={styles.box}>
            <h2>{progressOf(opening)}</h2>
            {!demo && opening.steps.every(({ isDone }) => isDone) && (
              <Notice kind="success">{openingText('ready')}</Notice>
            )}
            <Steps opening={opening} />
          </section>
          <section id="services" className={styles.box}>
            <h2>{openingText('services')}</h2>
            <p>{openingText('services.how')}</p>
            <ul className={styles.services}>
              {opening.services.map((service) => (
                <ServiceRow
                  key={service.name}
                  service={service}
                  recipient={service.name === 'mail' ? contactEmail : ''}
                  remark={
                    service.name === 'razorpay' && opening.lacksWebhook ? openingText('noWebhook') : undefined
                  }
                  onTested={reading.mutate}
                />
              ))}
            </ul>
          </section>
        </div>
      ) : (
        <Waiting on={reading} />
      )}
    </>
  );
}
