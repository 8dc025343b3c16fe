import { MAX_SELECTED } from '@porunai/domain/orders/packing';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/forms/button';
import type { NoticeKind } from '../../../ui/feedback/notice';
import { OrderRow, useColumns } from './order-row';
import styles from './table.module.css';
import { orderCount, ordersText } from '../text';
import { Checkbox } from '../../ui/checkbox';
import { briefOf, type OrderListData } from './use-order-list';
import type { Selection } from './use-selection';

interface Props {
  listed: OrderListData;
  selection: Selection;
  opened: Set<string>;
  report(kind: NoticeKind, text: string, orderId: string): Promise<unknown>;
}

export function OrderTable({
  listed: { orders, matching, pagination },
  selection,
  opened,
  report,
}: Props): ReactNode {
  const columns = useColumns();
  const isPageSelected = orders.every(({ _id }) => selection.has(_id));
  return (
    <div>
      <div className={styles.above}>
        <Checkbox
          checked={isPageSelected}
          onChange={(checked) => selection.set(orders.map(briefOf), checked)}
        >
          {ordersText('select.page')}
        </Checkbox>
        {matching?.some(({ _id }) => !selection.has(_id)) && (
          <Button variant="plain" onClick={() => selection.set(matching, true)}>
            {ordersText('select.all', { count: matching.length })}
          </Button>
        )}
        {!matching && isPageSelected && (
          <p className="quiet">{ordersText('select.tooMany', { limit: MAX_SELECTED })}</p>
        )}
        <p className={`quiet ${styles.count}`}>
          {ordersText('list.count', { orders: orderCount(pagination.totalOrders) })}
        </p>
      </div>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {ordersText(`orders.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        {orders.map((order) => (
          <OrderRow
            key={order._id}
            {...{ order, selection, opened }}
            report={(kind, text) => report(kind, text, order._id)}
          />
        ))}
      </table>
    </div>
  );
}
