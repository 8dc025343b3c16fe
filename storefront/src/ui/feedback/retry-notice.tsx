import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { Button } from '../forms/button';
import { Notice } from './notice';
import styles from './retry-notice.module.css';

/** A failure that leaves the rest of the page standing. */
export function RetryNotice({ text, onRetry }: { text: string; onRetry(): void }): ReactNode {
  return (
    <div className={styles.failed}>
      <Notice kind="error">{text}</Notice>
      <Button variant="outline" onClick={() => onRetry()}>
        {t('page.retry')}
      </Button>
    </div>
  );
}
