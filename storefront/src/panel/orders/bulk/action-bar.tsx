import type { OrderBrief } from '@porunai/domain/api/orders/fulfilment';
import { MAX_SELECTED } from '@porunai/domain/orders/packing';
import { ClipboardList, FileText, ListChecks, PackageCheck, Printer, Sheet, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import styles from './action-bar.module.css';
import { getBookingSheet, getInvoices, printLabels } from './documents';
import { ordersText } from '../text';
import { bulkText } from './text';
import type { BulkActions } from './use-bulk-actions';
import type { Selection } from '../list/use-selection';
import { useCan } from '../../api/use-can';
import { useToDo } from '../../api/use-to-do';

interface Props {
  selection: Selection;
  matching: OrderBrief[] | null | undefined;
  actions: BulkActions;
}

/** The day's steps, in their order, for the orders that are selected. */
export function ActionBar({ selection, matching, actions }: Props): ReactNode {
  const { orders } = selection;
  const can = useCan();
  const hasCourier = Boolean(useToDo().data?.courier);
  const reminder = useShop().address || !can('settings.manage') ? undefined : ordersText('labels.noSender');
  if (orders.length === 0) return null;
  const elsewhere = matching ? orders.length - matching.filter(({ _id }) => selection.has(_id)).length : 0;
  const steps = [
    ['prepare', ClipboardList, () => actions.open('prepare')],
    ['labels', Printer, () => actions.run(() => printLabels(orders))],
    ['invoices', FileText, () => actions.run(() => getInvoices(orders))],
    ['courier', PackageCheck, () => actions.open('courier')],
    ['book', Sheet, () => actions.run(() => getBookingSheet(orders))],
    ['track', Truck, () => actions.open('track')],
    ['status', ListChecks, () => actions.open('status')],
  ] as const;
  const permitted = steps.filter(
    ([name]) =>
      (hasCourier || name !== 'courier') && can(name === 'invoices' ? 'orders.readAmounts' : 'orders.ship'),
  );

  return (
    <section
      aria-label={ordersText('select.bar')}
      aria-busy={actions.isBusy}
      className={`dark ${styles.bar}`}
    >
      <p role="status" className={styles.status}>
        {actions.isBusy ? ordersText('select.working') : (actions.message ?? reminder)}
      </p>
      <div className={styles.count}>
        <p aria-live="polite">
          <strong>{ordersText('select.count', { count: orders.length })}</strong>{' '}
          {elsewhere > 0 && ordersText('select.elsewhere', { count: elsewhere })}{' '}
          {selection.isFull && ordersText('select.limit', { limit: MAX_SELECTED })}
        </p>
        <button type="button" onClick={() => selection.set(orders, false)}>
          {ordersText('select.clear')}
        </button>
      </div>
      <div className={styles.steps}>
        {permitted.map(([name, Icon, start]) => (
          <button
            key={name}
            data-step={name}
            type="button"
            aria-disabled={actions.isBusy}
            onClick={actions.isBusy ? undefined : start}
          >
            <Icon size={17} />
            {bulkText(`do.${name}`)}
          </button>
        ))}
      </div>
    </section>
  );
}
