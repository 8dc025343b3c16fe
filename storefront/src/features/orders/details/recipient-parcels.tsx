import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { formatDay, formatDaySpan } from '@porunai/domain/delivery/estimates';
import { groupBy } from '@porunai/domain/group-by';
import { formatRupees } from '@porunai/domain/money/paise';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { orderOptionsText } from '../../../text/order-options-text';
import { recipientsInWords, recipientsText } from '../../../text/recipients-text';
import { Badge } from '../../../ui/feedback/badge';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { itemName } from '../item-name';
import { useOrderAccess } from '../order-access';
import { recipientLines, StatusBadge } from '../order-display';
import { TrackingLine } from './tracking-line';
import styles from './parcel-list.module.css';

const AT_ONCE = 20;
/** A shorter list is read faster than it is searched. */
const SEARCHED_FROM = 6;

function ParcelBadge({ status }: Pick<OrderParcel, 'status'>): ReactNode {
  if (status === 'pending' || status === 'packed')
    return <Badge tone="turmeric">{recipientsText('pending')}</Badge>;
  if (status === 'shipped' || status === 'delivered' || status === 'cancelled')
    return <StatusBadge order={{ status }} />;
  return <Badge tone="danger">{orderOptionsText('parcel.failed')}</Badge>;
}

function matches({ _id, trackingNumber, shippingAddress }: OrderParcel, typed: string): boolean {
  const text = [_id, trackingNumber, ...Object.values(shippingAddress ?? {})].join(' ').toLowerCase();
  return typed
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}

interface Props {
  order: OrderOutline;
  /** What else a parcel offers. */
  below?(parcel: OrderParcel): ReactNode;
}

/** The parcels of an order for many recipients. */
export function RecipientParcels({ order, below }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState(AT_ONCE);
  const { isBusy, error, run } = useAction();
  const { headers } = useOrderAccess();
  const names = new Map(order.items.map((item) => [item.lineId, itemName(item)]));
  const found = order.parcels.filter((parcel) => matches(parcel, typed));

  function card(parcel: OrderParcel): ReactNode {
    const { _id, shippingAddress: to, giftNote, lines, deliveryFee, status } = parcel;
    const fee =
      deliveryFee && status !== 'cancelled' && recipientsText('fee', { amount: formatRupees(deliveryFee) });
    return (
      <li key={_id}>
        <p className={styles.head}>
          <strong>{to?.name || recipientsText('erased')}</strong>
          <ParcelBadge status={status} />
        </p>
        {to?.street && recipientLines({ shippingAddress: to }).map((line, at) => <p key={at}>{line}</p>)}
        <p>{lines.map(({ lineId, quantity }) => `${quantity} × ${names.get(lineId)}`).join(', ')}</p>
        {giftNote && <p className={styles.note}>{giftNote}</p>}
        <p className="quiet">{[_id, fee].filter(Boolean).join(' · ')}</p>
        {parcel.dispatchDate && parcel.dispatchDate !== order.dispatchDate && (
          <strong>{recipientsText('later', { day: formatDay(parcel.dispatchDate) })}</strong>
        )}
        {parcel.arrival && (
          <p className="quiet">{recipientsText('arrives', { days: formatDaySpan(parcel.arrival) })}</p>
        )}
        <TrackingLine of={parcel} />
        {below?.(parcel)}
      </li>
    );
  }

  return (
    <>
      <div className={styles.head}>
        <h2>{recipientsInWords(order.recipientCount ?? 0)}</h2>
        <Button
          variant="plain"
          aria-disabled={isBusy}
          onClick={() =>
            run(() => download('GET /api/orders/:id/recipients', { id: order._id }, { headers }))
          }
        >
          <Download size={18} /> {recipientsText('download')}
        </Button>
      </div>
      <ErrorNotice error={error} />
      <p className={styles.counts}>
        {[
          ...groupBy(
            order.parcels.filter(({ decision }) => !decision),
            ({ status }) => status,
          ),
        ].map(([status, alike]) => (
          <span key={status}>
            <ParcelBadge status={alike[0].status} /> {alike.length}
          </span>
        ))}
      </p>
      {order.parcels.length >= SEARCHED_FROM && (
        <TextField
          type="search"
          label={recipientsText('search')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {found.length === 0 && <p>{recipientsText('none')}</p>}
      <ol className={`${styles.parcels} ${styles.many}`} aria-label={recipientsText('parcels')}>
        {found.slice(0, shown).map(card)}
      </ol>
      {found.length > shown && (
        <Button variant="plain" onClick={() => setShown(shown * 2)}>
          {recipientsText('more', { count: found.length - shown })}
        </Button>
      )}
    </>
  );
}
