import type { Debtor, UnpaidOrder } from '@porunai/domain/api/money/payments';
import { formatPhone } from '@porunai/domain/identity/phone';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { PageHead } from '../../ui/layout/page-head';
import { dayInFull } from '../orders/dispatch-days';
import { DialogButton } from '../ui/dialogs/dialog-button';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import own from './balances-page.module.css';
import { balancesText } from './text';
import { TransferDialog } from './transfer-dialog';
import { useCan } from '../api/use-can';

function OrderLine({ order }: { order: UnpaidOrder }): ReactNode {
  const { orderNumber, balanceDue, dueDate, paymentMethod } = order;
  const terms = dueDate
    ? balancesText('due', { day: dayInFull(dueDate) })
    : paymentMethod === 'cod' && balancesText('cod');
  return (
    <Link className={own.order} to={`/adminorders?search=${orderNumber}`}>
      <strong>{orderNumber}</strong> {[formatRupees(balanceDue), terms].filter(Boolean).join(' · ')}
    </Link>
  );
}

export default function BalancesPage(): ReactNode {
  const search = useQueryParams().query.get('search') ?? undefined;
  const result = usePrivateQuery('GET /api/admin/balances', { search, ...usePaging() });
  const action = useListAction(result.mutate);
  const { data } = result;
  const can = useCan();

  const columns: Column<Debtor>[] = [
    [
      balancesText('buyer'),
      ({ name, phone }) => (
        <>
          <strong>{name}</strong>
          <p className="quiet">{formatPhone(phone)}</p>
        </>
      ),
    ],
    [
      balancesText('balance'),
      ({ balanceDue, overdue }) => (
        <>
          <strong className="figure">{formatRupees(balanceDue)}</strong>{' '}
          {overdue > 0 && (
            <Badge tone="danger">{balancesText('overdue', { amount: formatRupees(overdue) })}</Badge>
          )}
        </>
      ),
    ],
    [
      balancesText('orders'),
      ({ orders }) => orders.map((order) => <OrderLine key={order._id} order={order} />),
      'prose',
    ],
    [
      panelText('list.actions'),
      (debtor) => (
        <DialogButton label={balancesText('transfer.open')}>
          {(onClose) => (
            <TransferDialog
              {...{ debtor, onClose }}
              onRecorded={(message) => action.run(async () => message)}
            />
          )}
        </DialogButton>
      ),
      'actions',
    ],
  ];

  return (
    <>
      <PageHead title={balancesText('title')}>
        {data && (
          <p className="quiet figure">
            {balancesText('owed', {
              amount: formatRupees(data.balanceDue),
              overdue: formatRupees(data.overdue),
            })}
          </p>
        )}
      </PageHead>
      <div className={styles.tools}>
        <ListSearch label={balancesText('search')} />
      </div>
      {!data && <QueryFallback query={result} />}
      {data && (
        <PagedTable
          columns={columns.filter(([, , kind]) => kind !== 'actions' || can('payments.record'))}
          rows={data.buyers}
          total={data.total}
          keyOf={({ phone, name }) => phone + name}
        >
          <EmptyState title={balancesText(search ? 'noMatch' : 'none')} hint={balancesText('noneHint')} />
        </PagedTable>
      )}
      {action.toast}
    </>
  );
}
