import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { Button } from '../forms/button';
import { Kolam } from '../theme/kolam';
import styles from './states.module.css';
import { Title } from '../seo/title';

interface EmptyProps {
  title: string;
  hint?: string;
  /** Set when this is all that the page shows, so that its title is the page's heading. */
  isPage?: boolean;
  children?: ReactNode;
}

export function EmptyState({ title, hint, isPage, children }: EmptyProps): ReactNode {
  const Heading = isPage ? 'h1' : 'h2';
  return (
    <div className={styles.empty}>
      {isPage && <Title page={title} />}
      <Kolam size={72} />
      <Heading>{title}</Heading>
      {hint && <p className="quiet">{hint}</p>}
      {children}
    </div>
  );
}

export function ErrorState({
  reason,
  onRetry,
  isPage,
}: {
  reason: string;
  onRetry(): unknown;
  isPage?: boolean;
}): ReactNode {
  return (
    <div role="alert">
      <EmptyState title={t('page.failed')} hint={reason} isPage={isPage}>
        <Button onClick={() => onRetry()}>{t('page.retry')}</Button>
      </EmptyState>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div role="status" className={styles.loading}>
      <span className="unseen">{t('page.loading')}</span>
      <i />
      <i />
      <i />
    </div>
  );
}

/** What stands in for an answer that has not come: a skeleton, or the error view with Retry. */
export function QueryFallback({ query }: { query: { error?: Error; mutate(): unknown } }): ReactNode {
  return query.error ? (
    <ErrorState reason={query.error.message} onRetry={() => query.mutate()} />
  ) : (
    <Loading />
  );
}

export function PageLoading({ title }: { title?: string }): ReactNode {
  return (
    <div className="page">
      {title && <Title page={title} />}
      <Loading />
    </div>
  );
}
