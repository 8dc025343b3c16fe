import type { AttemptAnswer } from '@porunai/domain/api/orders/bookings';
import type { HistoryEntry } from '@porunai/domain/api/orders/order-parts/history';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import type { ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ParcelDecision, ParcelOutcome } from '@porunai/domain/orders/statuses';
import type { ReactNode } from 'react';
import { useUser } from '../../../api/session';
import { t } from '../../../text/t';
import styles from '../orders-page.module.css';
import { dayInFull } from '../dispatch-days';
import { parcelText } from '../parcels/text';
import { detailsText } from './text';

function inWords({ event, status, note = '' }: HistoryEntry, { channel }: OrderOutline): string {
  if (event === 'parcel') return parcelText(`was.${note as ParcelOutcome | ParcelDecision | 'found'}`);
  if (event === 'booking') return detailsText(`history.booking.${note as AttemptAnswer | 'asked'}`);
  if (event === 'courier') return t(`order.courier.${note as ParcelProgress}`);
  if (event === 'placed' && channel !== 'web') return detailsText('history.entered');
  if (event === 'paid' && !note) return detailsText('history.paidAll');
  return detailsText(`history.${event}`, {
    status: t(`status.${status}`),
    note: event === 'dispatch' ? dayInFull(note) : note,
  });
}

export function OrderHistory({ order }: { order: OrderOutline }): ReactNode {
  // Where the admin alone did everything, saying so on each line would be noise.
  const namesAdmin = Boolean(useUser()?.role) || order.history.some(({ byName }) => byName);
  const whoDid = ({ by, byName }: HistoryEntry): string | false =>
    byName ?? (namesAdmin && by === 'admin' && detailsText('history.admin'));
  return (
    <ol>
      {order.history.map((entry, index) => (
        <li key={index} className={styles.event}>
          {inWords(entry, order)}
          <span className="quiet">
            {[whoDid(entry), formatIndiaTime(entry.at)].filter(Boolean).join(' · ')}
          </span>
        </li>
      ))}
    </ol>
  );
}
