import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { batchColumns, keyOfBatch } from '../stock/batch-columns';
import { ListTable } from '../ui/list-table';
import { useListAction } from '../ui/use-list-action';
import styles from './dashboard-page.module.css';
import { dashboardText } from './text';

const SHOWN = 10;

/** What is on the shelf but is not offered, since it is too old or is recalled. */
export function OldStock(): ReactNode {
  const { data, mutate } = usePrivateQuery('GET /api/admin/batches', { notOffered: true, limit: SHOWN });
  const action = useListAction(mutate);
  const more = data ? data.total - data.batches.length : 0;
  return (
    <>
      {data && data.total > 0 && (
        <section className={`${styles.box} ${styles.section}`}>
          <h2>{dashboardText('old.title')}</h2>
          <div className="stack">
            <p className="quiet">{dashboardText('old.why')}</p>
            <ListTable
              rows={data.batches}
              keyOf={keyOfBatch}
              columns={batchColumns((message) => action.run(async () => message))}
            />
            {more > 0 && <Link to="/admin/batches">{dashboardText('old.more', { count: more })}</Link>}
          </div>
        </section>
      )}
      {action.toast}
    </>
  );
}
