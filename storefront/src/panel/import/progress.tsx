import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { Notice } from '../../ui/feedback/notice';
import { formatCount } from '../ui/text';
import styles from './import.module.css';
import { importText } from './text';
import type { ImportState } from './use-import';

const ASK_EVERY_MS = { whileWorking: 700, otherwise: 10_000 };

/** What is being done: by this page, or by an import that another tab, an earlier visit or the command began. */
export function Progress({ file, work }: ImportState): ReactNode {
  const { data } = usePrivateQuery(
    'GET /api/products/import',
    {},
    {
      refreshInterval: (latest) =>
        work === 'writing' || latest?.state === 'running'
          ? ASK_EVERY_MS.whileWorking
          : ASK_EVERY_MS.otherwise,
    },
  );
  const isRunning = data?.state === 'running';
  const values = data
    ? { name: data.fileName, done: formatCount(data.done), total: formatCount(data.total) }
    : undefined;
  if (!file && data?.state === 'interrupted')
    return <Notice kind="info">{importText('work.interrupted', values)}</Notice>;
  if (!work && (file || !isRunning)) return null;
  const isCounted = isRunning && data.total > 0 && work !== 'checking';
  return (
    <label className={styles.progress}>
      <span role="status">
        {isCounted
          ? importText('work.writing', values)
          : importText('work.checking', { name: file?.name ?? data?.fileName ?? '' })}
      </span>
      <progress {...(isCounted && { value: data.done, max: data.total })} />
    </label>
  );
}
