import type { OrderFailure } from '@porunai/domain/api/orders/fulfilment';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { Dialog } from '../../ui/dialogs/dialog';
import styles from './dialogs.module.css';
import type { Job, Report } from './report';
import { ordersText } from '../text';
import { bulkText } from './text';

/** Each reason once, with its orders. They open in another tab, which leaves the selection as it is. */
export function LeftOut({ orders, title }: { orders: OrderFailure[]; title?: string }): ReactNode {
  if (orders.length === 0) return null;
  const reasons = [...new Set(orders.map(({ message }) => message))];
  return (
    <div className={styles.warning}>
      <h3>{title ?? bulkText('report.leftOut', { count: orders.length })}</h3>
      <ul>
        {reasons.map((reason) => (
          <li key={reason}>
            {reason}
            <p className={styles.numbers}>
              {orders
                .filter(({ message }) => message === reason)
                .map(({ id, orderNumber }, index) => (
                  <a key={index} href={`/adminorders?search=${encodeURIComponent(id)}`} target="_blank">
                    {orderNumber}
                  </a>
                ))}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  report: Report;
  isBusy: boolean;
  run(job: Job): void;
  onClose(): void;
}

export function ReportDialog({
  report: { success, error, leftOut, warnings = [], next },
  isBusy,
  run,
  onClose,
}: Props): ReactNode {
  const footer = (
    <>
      {next && (
        <Button variant="outline" aria-disabled={isBusy} onClick={() => run(next.job)}>
          {next.text}
        </Button>
      )}
      <Button onClick={onClose}>{ordersText('done')}</Button>
    </>
  );
  return (
    <Dialog title={bulkText('report.title')} {...{ footer, onClose }}>
      {success && <Notice kind="success">{success}</Notice>}
      {error && <Notice kind="error">{error}</Notice>}
      <LeftOut orders={leftOut} />
      <LeftOut orders={warnings} title={bulkText('report.warnings')} />
    </Dialog>
  );
}
