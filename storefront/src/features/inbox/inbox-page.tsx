import { localTime } from '@porunai/domain/time/india-time';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { usePrivateQuery, useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { NotFound } from '../../ui/feedback/not-found';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import styles from './inbox-page.module.css';

function Messages(): ReactNode {
  const result = usePrivateQuery('GET /api/demo/inbox', {}, { refreshInterval: 5000 });
  if (!result.data) return <QueryFallback query={result} />;
  if (result.data.length === 0) return <EmptyState title={t('inbox.empty')} />;
  return (
    <ul className="stack">
      {result.data.map((message, index) => (
        <li key={index} className={`card ${styles.message}`}>
          <strong>{t(`inbox.${message.channel}`, { to: formatPhone(message.to) })}</strong>
          {message.channel === 'mail' && <p>{message.subject}</p>}
          <p className={styles.text}>{message.text}</p>
          {message.link && <a href={message.link}>{t('inbox.open')}</a>}
          <p className="quiet">{localTime(message.createdAt)}</p>
        </li>
      ))}
    </ul>
  );
}

export default function InboxPage(): ReactNode {
  if (!useShop().demo) return <NotFound />;
  return (
    <div className="page stack">
      <PageHead title={t('inbox.title')} />
      <p className="quiet">{t('inbox.lead')}</p>
      <Messages />
    </div>
  );
}
