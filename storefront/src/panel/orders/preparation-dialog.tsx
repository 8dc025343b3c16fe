import type { Brief } from '@porunai/domain/api/fulfilment';
import { legiblePack } from '@porunai/domain/pack';
import { Printer } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '../../api/client';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Waiting } from '../../ui/states';
import { Dialog } from './dialog';
import styles from './dialog.module.css';
import { idsOf } from './papers';
import { LeftOut } from './report-dialog';
import { orderCount, words } from './text';

export function PreparationDialog({ orders, onClose }: { orders: Brief[]; onClose(): void }): ReactNode {
  const [ids] = useState(idsOf(orders));
  const reading = useSWR(['preparation', useId()], () => call('POST /api/fulfilment/preparation', { ids }));
  const { isBusy, error, run } = useAction();
  const list = reading.data;
  const print = (): Promise<unknown> =>
    download('POST /api/fulfilment/preparation/pdf', { ids: list?.ids ?? [] }).finally(reading.mutate);

  const foot = Boolean(list?.ids.length) && (
    <Button aria-disabled={isBusy} onClick={() => isBusy || run(print)}>
      <Printer size={18} />
      {words('prepare.print')}
    </Button>
  );
  return (
    <Dialog title={words('prepare.title')} {...{ foot, onClose }}>
      {!list && <Waiting on={reading} />}
      {error && <Notice kind="error">{error.message}</Notice>}
      {list && <LeftOut orders={list.leftOut} />}
      {list && list.ids.length > 0 && (
        <table className={styles.sheet}>
          <thead>
            <tr>
              <th scope="col">{words('prepare.about', { orders: orderCount(list.ids.length) })}</th>
              <th scope="col">{words('prepare.packs')}</th>
              <th scope="col">{words('prepare.total')}</th>
            </tr>
          </thead>
          <tbody>
            {list.products.map(({ name, nameTa, packs, total }, index) => (
              <tr key={index}>
                <th scope="row">
                  {name} <small lang="ta">{nameTa}</small>
                </th>
                <td>
                  {packs.map(({ pack, quantity }) => (
                    <p key={pack} className="figure">
                      {quantity} × {legiblePack(pack)}
                    </p>
                  ))}
                </td>
                <td>
                  <strong>{total.replace(/(?<=\d) /g, '\u00a0')}</strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
