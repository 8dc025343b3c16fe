import type { HistoryEntry, Order } from '@porunai/domain/api/orders/order';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ParcelDecision, ParcelOutcome } from '@porunai/domain/orders/statuses';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import styles from '../orders-page.module.css';
import { dayInFull } from '../dispatch-days';
import { parcelText } from '../parcels/text';
import { detailsText } from './text';

function inWords({ event, status, note = '' }: HistoryEntry, { channel }: Order): string {
  if (event === 'parcel') return parcelText(`was.${note as ParcelOutcome | ParcelDecision | 'found'}`);
  if (event === 'placed' && channel !== 'web') return detailsText('history.entered');
  if (event === 'paid' && !note) return detailsText('history.paidAll');
  return detailsText(`history.${event}`, {
    status: t(`status.${status}`),
    note: event === 'dispatch' ? dayInFull(note) : note,
  });
}

export function OrderHistory({ order }: { order: Order }): ReactNode {
  return (
    <ol>
      {order.history.map((entry, index) => (
        <li key={index} className={styles.event}>
          {inWords(entry, order)}
          <span className="quiet">{formatIndiaTime(entry.at)}</span>
        </li>
      ))}
    </ol>
  );
}
