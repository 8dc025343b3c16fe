import { cmsPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { ListTable } from '../ui/list-table';
import { useListAction } from '../ui/use-list-action';
import styles from './dashboard-page.module.css';
import { dashboardText } from './text';

/** After the upgrade: the products that shoppers could order to a zone before, and now can't. */
export function ShrunkReach(): ReactNode {
  const { data, mutate } = usePrivateQuery('GET /api/admin/shrunk-reach', {});
  const action = useListAction(mutate);
  if (!data?.total) return null;
  const more = data.total - data.products.length;
  return (
    <section className={styles.box}>
      <header>
        <h2>{dashboardText('reach.title')}</h2>
        <Button
          variant="plain"
          onClick={() =>
            action.run(async () => void (await call('POST /api/admin/shrunk-reach/dismiss', {})))
          }
        >
          {dashboardText('reach.dismiss')}
        </Button>
      </header>
      <div className="stack">
        <p className="quiet">{dashboardText('reach.why')}</p>
        <ListTable
          rows={data.products}
          keyOf={({ _id }) => _id}
          columns={[
            [
              dashboardText('reach.product'),
              ({ _id, name }) => <a href={`${cmsPath('product')}/${_id}`}>{name}</a>,
            ],
            [
              dashboardText('reach.shelfLife'),
              ({ shelfLifeDays: days }) => dashboardText('reach.days', { days }),
            ],
            [
              dashboardText('reach.now'),
              ({ where }) => dashboardText(where ? 'reach.only' : 'reach.nowhere', { where: where ?? '' }),
            ],
          ]}
        />
        {more > 0 && <p className="quiet">{dashboardText('reach.more', { count: more })}</p>}
      </div>
      {action.toast}
    </section>
  );
}
