import type { CustomerOrder, PastOrder } from '@porunai/domain/api/customers/customers';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { StatusBadge } from '../../features/orders/order-display';
import { QueryFallback } from '../../ui/feedback/states';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from './customers.module.css';
import { customersText, dateText } from './text';

type Row = CustomerOrder | PastOrder;

const COLUMNS: Column<Row>[] = [
  [
    customersText('order'),
    (order) =>
      '_id' in order ? (
        <Link className={styles.name} to={`/adminorders?search=${order.orderNumber}`}>
          {order.orderNumber}
        </Link>
      ) : (
        <>
          <strong>{order.number}</strong> {customersText('fromOldShop')}
          <small>{order.items.map(({ name, quantity }) => `${quantity} × ${name}`).join(', ')}</small>
        </>
      ),
    'prose',
  ],
  [customersText('date'), ({ createdAt }) => dateText(createdAt)],
  [customersText('status'), (order) => ('_id' in order ? <StatusBadge order={order} /> : order.status)],
  [
    customersText('total'),
    (order) => (
      <>
        <span className="figure">{formatRupees(order.total)}</span>
        {'_id' in order
          ? order.balanceDue > 0 && (
              <strong className={styles.owes}>
                {customersText('owes', { amount: formatRupees(order.balanceDue) })}
              </strong>
            )
          : order.refunded > 0 && (
              <small>{customersText('refunded', { amount: formatRupees(order.refunded) })}</small>
            )}
      </>
    ),
  ],
];

export function CustomerOrders({ id }: { id: string }): ReactNode {
  const result = usePrivateQuery('GET /api/admin/customers/:id/orders', { id, ...usePaging() });
  const { data } = result;
  return (
    <section className="stack">
      <h2>{customersText('orders')}</h2>
      {data ? (
        <PagedTable
          columns={COLUMNS}
          rows={[...data.orders, ...data.pastOrders]}
          total={data.total}
          keyOf={(order) => ('_id' in order ? order._id : order.number)}
        >
          <p className="quiet">{customersText('noOrders')}</p>
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
    </section>
  );
}
