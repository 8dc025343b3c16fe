import type { Booking, BookingView } from '@porunai/domain/api/orders/bookings';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { Notice } from '../../ui/feedback/notice';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button, ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { POLLING } from '../api/use-to-do';
import { dayInFull } from '../orders/dispatch-days';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from './courier-page.module.css';
import { panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { BookingActions } from './booking-actions';
import { courierText } from './text';

const VIEWS: BookingView[] = ['toCheck', 'open', 'all'];

function remarkOn({ state, progress, toCheck, failure, attemptAnswer, pickupDate }: Booking): string {
  if (toCheck) return toCheck;
  if (failure) return courierText('retrying', { reason: failure });
  if (progress === 'attemptFailed' && attemptAnswer) return courierText(`told.${attemptAnswer}`);
  return state === 'booked' && !progress && pickupDate
    ? courierText('pickup', { day: dayInFull(pickupDate) })
    : '';
}

export default function CourierPage(): ReactNode {
  const { query } = useQueryParams();
  const view = VIEWS.find((one) => one === query.get('view')) ?? 'toCheck';
  const result = usePrivateQuery('GET /api/couriers/bookings', { view, ...usePaging() }, POLLING);
  const action = useListAction(result.mutate);
  const { bookings = [], total, waiting = 0 } = result.data ?? {};
  const ask = (): Promise<boolean> =>
    action.run(() => call('POST /api/couriers/track', {}).then(() => courierText('asked')));

  const columns: Column<Booking>[] = [
    [
      courierText('parcel'),
      ({ orderId, parcelId }) => (
        <Link to={`/adminorders?search=${orderId}`}>
          <strong>{parcelId}</strong>
        </Link>
      ),
    ],
    [
      courierText('tracking'),
      ({ trackingNumber, courier }) => (
        <>
          <span className={styles.number}>{trackingNumber ?? '–'}</span>
          <small>{courier}</small>
        </>
      ),
    ],
    [
      courierText('where'),
      (booking) => (
        <>
          <strong>
            {courierText(booking.progress ? `progress.${booking.progress}` : `state.${booking.state}`)}
          </strong>
          <small>{remarkOn(booking)}</small>
        </>
      ),
      'prose',
    ],
    [panelText('list.actions'), (booking) => <BookingActions {...{ booking, action }} />, 'actions'],
  ];

  return (
    <>
      <PageHead title={courierText('title')}>
        <Button variant="plain" disabled={action.isBusy} onClick={ask}>
          {courierText('ask')}
        </Button>
      </PageHead>
      <div className={styles.views}>
        {VIEWS.map((one) => (
          <ButtonLink
            key={one}
            variant={one === view ? 'outline' : 'plain'}
            aria-current={one === view || undefined}
            to={`?view=${one}`}
          >
            {courierText(`view.${one}`)}
          </ButtonLink>
        ))}
      </div>
      {waiting > 0 && <Notice kind="info">{courierText('waiting', { count: waiting })}</Notice>}
      {result.data ? (
        <PagedTable columns={columns} rows={bookings} total={total} keyOf={({ _id }) => _id}>
          <EmptyState title={courierText(`none.${view}`)} hint={courierText('how')} />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
      {action.toast}
    </>
  );
}
