import type { ReactNode } from 'react';
import { usePublic } from '../../api/use-call';
import { t } from '../../text/t';
import { buttonClass } from '../../ui/forms/button';
import { Fold } from '../../ui/layout/disclosure';
import { StructuredData } from '../../ui/seo/page-tags';
import { Waiting } from '../../ui/feedback/states';
import { HelpFrame } from './help-layout';
import styles from './help.module.css';

export default function FaqsPage(): ReactNode {
  const reading = usePublic('GET /api/faqs', {});
  const faqs = reading.data;
  const mainEntity = faqs?.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  return (
    <HelpFrame slug="faqs" title={t('faqs.title')} description={t('faqs.description')}>
      {!faqs && <Waiting on={reading} />}
      {faqs?.map(({ question, answer }, index) => (
        <Fold key={index} title={question}>
          {answer}
        </Fold>
      ))}
      {mainEntity?.[0] && <StructuredData of={{ '@type': 'FAQPage', mainEntity }} />}
      <div className={styles.ask}>
        <p>{t('faqs.more')}</p>
        <a href="#footer" className={buttonClass('outline')}>
          {t('contact.title')}
        </a>
      </div>
    </HelpFrame>
  );
}
