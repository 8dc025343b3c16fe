import type { AttemptAnswer, Booking } from '@porunai/domain/api/orders/bookings';
import type { ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import type { ReactNode } from 'react';
import { call, clientError } from '../../api/client';
import { Button } from '../../ui/forms/button';
import { useCan } from '../api/use-can';
import type { ListAction } from '../ui/use-list-action';
import styles from './courier-page.module.css';
import { courierText } from './text';

/** What the demo courier can report next. */
const DEMO_STEPS: Record<ParcelProgress | 'booked', ParcelProgress[]> = {
  booked: ['inTransit'],
  inTransit: ['outForDelivery', 'lost'],
  outForDelivery: ['delivered', 'attemptFailed'],
  attemptFailed: ['outForDelivery', 'returning'],
  returning: ['returned'],
  lost: [],
  returned: [],
  delivered: [],
};

export function BookingActions({ booking, action }: { booking: Booking; action: ListAction }): ReactNode {
  const { _id: id, orderId, parcelId, state, progress, attemptAnswer, toCheck } = booking;
  const mayDecide = useCan()('orders.manage');
  const awaitsAnswer = mayDecide && progress === 'attemptFailed' && (!attemptAnswer || Boolean(toCheck));
  const demoSteps = booking.isDemo && state === 'booked' ? DEMO_STEPS[progress ?? 'booked'] : [];

  async function bookAgain(): Promise<void> {
    const [failure] = (await call('POST /api/fulfilment/book', { ids: [orderId] })).failures;
    if (failure) throw clientError(failure.message);
  }
  async function tell(answer: AttemptAnswer): Promise<string | undefined> {
    if (answer === 'return' && !confirm(courierText('confirm.return', { parcel: parcelId })))
      return undefined;
    await call('POST /api/couriers/bookings/:id/attempt', { id, answer });
    return courierText(`told.${answer}`);
  }
  const button = (text: string, work: () => Promise<unknown>): ReactNode => (
    <Button
      key={text}
      variant="plain"
      disabled={action.isBusy}
      onClick={() => action.run(() => work().then((said) => (typeof said === 'string' ? said : undefined)))}
    >
      {text}
      <span className="unseen">: {parcelId}</span>
    </Button>
  );

  return (
    <div className={styles.buttons}>
      {booking.mayBookAgain && button(courierText('bookAgain'), bookAgain)}
      {awaitsAnswer && (['retry', 'return'] as const).map((one) => button(courierText(one), () => tell(one)))}
      {mayDecide &&
        toCheck &&
        button(courierText('dismiss'), () => call('POST /api/couriers/bookings/:id/dismiss', { id }))}
      {demoSteps.map((next) =>
        button(courierText('demo', { progress: courierText(`progress.${next}`) }), () =>
          call('POST /api/couriers/bookings/:id/demo', { id, progress: next }),
        ),
      )}
    </div>
  );
}
