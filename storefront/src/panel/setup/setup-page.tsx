import type { ReactNode } from 'react';
import { usePrivateQuery, useShop } from '../../api/use-call';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { QueryFallback } from '../../ui/feedback/states';
import styles from './setup.module.css';
import { ServiceRow } from './service-row';
import { progressOf, Steps } from './steps';
import { setupText } from './text';
import { useSectionInView } from '../ui/use-section-in-view';

export default function SetupPage(): ReactNode {
  const { demo, contactEmail } = useShop();
  const result = usePrivateQuery('GET /api/admin/opening', {});
  const setup = result.data;
  useSectionInView(Boolean(setup));
  return (
    <>
      <PageHead title={setupText('title')} />
      {demo && <Notice kind="info">{setupText('demo')}</Notice>}
      {setup ? (
        <div className={styles.page}>
          <section className={styles.box}>
            <h2>{progressOf(setup)}</h2>
            {!demo && setup.steps.every(({ isDone }) => isDone) && (
              <Notice kind="success">{setupText('ready')}</Notice>
            )}
            <Steps setup={setup} />
          </section>
          <section id="services" className={styles.box}>
            <h2>{setupText('services')}</h2>
            <p>{setupText('services.how')}</p>
            <ul className={styles.services}>
              {setup.services.map((service) => (
                <ServiceRow
                  key={service.name}
                  service={service}
                  recipient={service.name === 'mail' ? contactEmail : ''}
                  remark={
                    service.name === 'razorpay' && setup.lacksWebhook ? setupText('noWebhook') : undefined
                  }
                  onTested={result.mutate}
                />
              ))}
            </ul>
          </section>
        </div>
      ) : (
        <QueryFallback query={result} />
      )}
    </>
  );
}
