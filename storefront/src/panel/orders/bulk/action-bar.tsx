import type { OrderBrief } from '@porunai/domain/api/orders/fulfilment';
import { MAX_SELECTED } from '@porunai/domain/orders/packing';
import { ClipboardList, FileText, ListChecks, Printer, Sheet, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import styles from './action-bar.module.css';
import { getBookingSheet, getInvoices, printLabels } from './documents';
import { words } from '../text';
import { bulkText } from './text';
import type { BulkWork } from './use-bulk-actions';
import type { Selection } from '../list/use-selection';

interface Props {
  selection: Selection;
  matching: OrderBrief[] | null | undefined;
  work: BulkWork;
}

/** The day's steps, in their order, for the orders that are selected. */
export function ActionBar({ selection, matching, work }: Props): ReactNode {
  const { orders } = selection;
  const reminder = useShop().address ? undefined : words('labels.noSender');
  if (orders.length === 0) return null;
  const elsewhere = matching ? orders.length - matching.filter(({ _id }) => selection.has(_id)).length : 0;
  const steps = [
    ['prepare', ClipboardList, () => work.open('prepare')],
    ['labels', Printer, () => work.run(() => printLabels(orders))],
    ['invoices', FileText, () => work.run(() => getInvoices(orders))],
    ['book', Sheet, () => work.run(() => getBookingSheet(orders))],
    ['track', Truck, () => work.open('track')],
    ['status', ListChecks, () => work.open('status')],
  ] as const;

  return (
    <section aria-label={words('select.bar')} aria-busy={work.isBusy} className={`dark ${styles.bar}`}>
      <p role="status" className={styles.news}>
        {work.isBusy ? words('select.working') : (work.news ?? reminder)}
      </p>
      <div className={styles.count}>
        <p aria-live="polite">
          <strong>{words('select.count', { count: orders.length })}</strong>{' '}
          {elsewhere > 0 && words('select.elsewhere', { count: elsewhere })}{' '}
          {selection.isFull && words('select.limit', { limit: MAX_SELECTED })}
        </p>
        <button type="button" onClick={() => selection.set(orders, false)}>
          {words('select.clear')}
        </button>
      </div>
      <div className={styles.steps}>
        {steps.map(([name, Icon, start]) => (
          <button
            key={name}
            type="button"
            aria-disabled={work.isBusy}
            onClick={work.isBusy ? undefined : start}
          >
            <Icon size={17} />
            {bulkText(`do.${name}`)}
          </button>
        ))}
      </div>
    </section>
  );
}
