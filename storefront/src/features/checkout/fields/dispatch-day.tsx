import type { Quote } from '@porunai/domain/api/orders/quotes';
import { dayNearest } from '@porunai/domain/delivery/calendar';
import {
  arrivalAfter,
  formatDay,
  formatDaySpan,
  lastDayToArriveBy,
  type TransitRules,
} from '@porunai/domain/delivery/estimates';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { useState, type ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { Button } from '../../../ui/forms/button';
import { SelectField, TextField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { dayWithWeekday, orderOptionsText } from '../../../text/order-options-text';
import styles from '../checkout-page.module.css';
import type { CheckoutForm } from '../use-checkout-form';

/** The day that is shown, and so the one that is ordered. There is none if it can't arrive by the day that is wanted. */
export function dispatchDayOf(
  quote: Quote,
  { extras }: CheckoutForm,
  rules: TransitRules,
): string | undefined {
  const days = [quote.dispatchDate, ...quote.laterDates] as const;
  if (extras.arriveBy && quote.area) return lastDayToArriveBy(extras.arriveBy, days, quote.area, rules);
  return dayNearest(days, extras.dispatchDate);
}

export function DispatchDay({ quote, form }: { quote: Quote; form: CheckoutForm }): ReactNode {
  const shop = useShop();
  const [choosing, setChoosing] = useState<'dispatch' | 'arrival'>();
  const { dispatchDate: wanted, arriveBy, isCollected } = form.extras;
  const inTime = dispatchDayOf(quote, form, shop);
  const day = inTime ?? quote.dispatchDate;
  const arrival = !isCollected && quote.area ? arrivalAfter(day, quote.area, shop) : undefined;
  const hasChoice = quote.laterDates.length > 0;
  const asks = arriveBy ? 'arrival' : wanted ? 'dispatch' : choosing;
  const asksArrival = asks === 'arrival' && arrival;
  const asksDispatch = asks === 'dispatch' && hasChoice;
  return (
    <div className={styles.dispatch}>
      {wanted && wanted !== day && (
        <Notice kind="info" isOutcome>
          {orderOptionsText('day.moved', { day: dayWithWeekday(wanted) })}
        </Notice>
      )}
      <p aria-live="polite">
        <strong>
          {orderOptionsText(isCollected ? 'day.ready' : 'day.leaves', { day: dayWithWeekday(day) })}
        </strong>{' '}
        {arrival && (
          <span className="quiet">{orderOptionsText('day.arrives', { days: formatDaySpan(arrival) })}</span>
        )}
      </p>
      {asksArrival && (
        <TextField
          type="date"
          label={orderOptionsText('day.arriveBy')}
          hint={orderOptionsText('day.arriveByHint')}
          error={inTime ? undefined : formatMessage('fresh.tooLate', { day: formatDay(arrival.to) })}
          autoFocus={choosing === 'arrival'}
          min={quote.arrival?.to}
          value={arriveBy}
          onFocus={() => setChoosing('arrival')}
          onChange={(event) => form.wantArrivalBy(event.target.value)}
        />
      )}
      {asksDispatch && (
        <SelectField
          label={orderOptionsText(isCollected ? 'way.day' : 'day.label')}
          autoFocus={choosing === 'dispatch'}
          value={day}
          onChange={(event) => form.wantDate(event.target.value)}
          options={[
            [
              quote.dispatchDate,
              orderOptionsText('day.soonest', { day: dayWithWeekday(quote.dispatchDate) }),
            ],
            ...quote.laterDates.map((later) => [later, dayWithWeekday(later)] as const),
          ]}
        />
      )}
      {hasChoice && !asksDispatch && !asksArrival && (
        <Button variant="plain" onClick={() => setChoosing('dispatch')}>
          {orderOptionsText('day.later')}
        </Button>
      )}
      {hasChoice && arrival && !asksDispatch && !asksArrival && (
        <Button variant="plain" onClick={() => setChoosing('arrival')}>
          {orderOptionsText('day.needBy')}
        </Button>
      )}
    </div>
  );
}
