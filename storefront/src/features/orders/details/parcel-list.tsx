import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { orderOptionsText } from '../../../text/order-options-text';
import { Badge } from '../../../ui/feedback/badge';
import { StatusBadge } from '../order-display';
import { hasPacksToSend, standingParcels } from '../parcels';
import styles from './parcel-list.module.css';
import { TrackingLine } from './tracking-line';
import { itemName } from '../item-name';

function Packs({
  order,
  countOf,
}: {
  order: OrderOutline;
  countOf(item: OrderOutline['items'][number]): number;
}): ReactNode {
  return order.items
    .filter(countOf)
    .map((item) => <p key={item.lineId}>{`${countOf(item)} × ${itemName(item)}`}</p>);
}

interface Props {
  order: OrderOutline;
  /** What else a parcel offers. */
  below?(parcel: OrderParcel): ReactNode;
}

/** Where each pack of an order in parts is. */
export function ParcelList({ order, below }: Props): ReactNode {
  return (
    <ol className={styles.parcels} aria-label={orderOptionsText('parts.title')}>
      {standingParcels(order).map((parcel, at) => {
        const { _id, status, lines, cashToCollect } = parcel;
        return (
          <li key={_id}>
            <p className={styles.head}>
              <strong>{orderOptionsText('parts.parcel', { number: at + 1 })}</strong>
              {status === 'shipped' || status === 'delivered' ? (
                <StatusBadge order={{ ...order, status }} />
              ) : (
                <Badge tone="danger">{orderOptionsText('parcel.failed')}</Badge>
              )}
            </p>
            <Packs
              order={order}
              countOf={(item) => lines.find(({ lineId }) => lineId === item.lineId)?.quantity ?? 0}
            />
            {cashToCollect && (
              <p>{orderOptionsText('parts.cash', { amount: formatRupees(cashToCollect) })}</p>
            )}
            <TrackingLine of={parcel} />
            {below?.(parcel)}
          </li>
        );
      })}
      {hasPacksToSend(order) && (
        <li>
          <strong>{orderOptionsText('parts.toSend')}</strong>
          <Packs order={order} countOf={({ quantityToSend }) => quantityToSend} />
        </li>
      )}
    </ol>
  );
}
