import type { Answer } from '@porunai/domain/api/contract';
import type { OrderBrief } from '@porunai/domain/api/orders/fulfilment';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import { Printer } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '../../../api/client';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { QueryFallback } from '../../../ui/feedback/states';
import { dayName } from '../dispatch-days';
import { Dialog } from '../../ui/dialogs/dialog';
import styles from './dialogs.module.css';
import { idsOf } from './documents';
import { LeftOut } from './report-dialog';
import { orderCount, ordersText } from '../text';
import { bulkText } from './text';

type Day = Answer<'POST /api/fulfilment/preparation'>['days'][number];

function unbroken(amount: string): string {
  return amount.replace(/(?<=\d) /g, '\u00a0');
}

function PreparationTable({ day, orders, products }: Day): ReactNode {
  const about = bulkText('prepare.about', { day, orders: orderCount(orders) });
  const hasStock = products.some(({ inStock }) => inStock);
  return (
    <table className={`${styles.sheet} ${styles.day}`} aria-label={about}>
      <thead>
        <tr>
          <th scope="col">{about}</th>
          <th scope="col">{bulkText('prepare.packs')}</th>
          <th scope="col">{bulkText(hasStock ? 'prepare.toMake' : 'prepare.total')}</th>
        </tr>
      </thead>
      <tbody>
        {products.map(({ name, nameTa, packs, total, inStock, toMake }, index) => (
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
              <strong>{unbroken(toMake) || bulkText('prepare.nothing')}</strong>
              {inStock && (
                <p className="quiet">
                  {bulkText('prepare.less', { total: unbroken(total), inStock: unbroken(inStock) })}
                </p>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PreparationDialog({ orders, onClose }: { orders: OrderBrief[]; onClose(): void }): ReactNode {
  const [ids] = useState(idsOf(orders));
  const result = useSWR(['preparation', useId()], () => call('POST /api/fulfilment/preparation', { ids }));
  const { isBusy, error, run } = useAction();
  const list = result.data;
  const print = (): Promise<unknown> =>
    download('POST /api/fulfilment/preparation/pdf', { ids: list?.ids ?? [] }).finally(result.mutate);

  const footer = Boolean(list?.ids.length) && (
    <Button aria-disabled={isBusy} onClick={() => run(print)}>
      <Printer size={18} />
      {bulkText('prepare.print')}
    </Button>
  );
  return (
    <Dialog title={bulkText('prepare.title')} {...{ footer, onClose }}>
      {!list && <QueryFallback query={result} />}
      <ErrorNotice error={error} />
      {list && <LeftOut orders={list.leftOut} />}
      {list?.days.map(({ day, orders, products }) => (
        <PreparationTable key={day} day={dayName(day)} {...{ orders, products }} />
      ))}
      {list && list.days.length > 1 && (
        <PreparationTable day={ordersText('days.all')} orders={list.ids.length} products={list.products} />
      )}
    </Dialog>
  );
}
