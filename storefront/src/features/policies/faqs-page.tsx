import type { ReactNode } from 'react';
import { usePublicQuery } from '../../api/use-call';
import { t } from '../../text/t';
import { buttonClass } from '../../ui/forms/button';
import { Disclosure } from '../../ui/layout/disclosure';
import { StructuredData } from '../../ui/seo/page-tags';
import { QueryFallback } from '../../ui/feedback/states';
import { HelpLayout } from './help-layout';
import styles from './help.module.css';

export default function FaqsPage(): ReactNode {
  const result = usePublicQuery('GET /api/faqs', {});
  const faqs = result.data;
  const mainEntity = faqs?.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  return (
    <HelpLayout slug="faqs" title={t('faqs.title')} description={t('faqs.description')}>
      {!faqs && <QueryFallback query={result} />}
      {faqs?.map(({ question, answer }, index) => (
        <Disclosure key={index} title={question}>
          {answer}
        </Disclosure>
      ))}
      {mainEntity?.[0] && <StructuredData of={{ '@type': 'FAQPage', mainEntity }} />}
      <div className={styles.ask}>
        <p>{t('faqs.more')}</p>
        <a href="#footer" className={buttonClass('outline')}>
          {t('contact.title')}
        </a>
      </div>
    </HelpLayout>
  );
}
