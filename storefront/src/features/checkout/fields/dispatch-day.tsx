import type { Quote } from '@porunai/domain/api/orders/orders';
import { dayNearest } from '@porunai/domain/delivery/calendar';
import { arrivalAfter, formatDaySpan } from '@porunai/domain/delivery/estimates';
import { useState, type ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { Button } from '../../../ui/forms/button';
import { SelectField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { dayWithWeekday, orderOptionsText } from '../../../text/order-options-text';
import styles from '../checkout-page.module.css';
import type { CheckoutForm } from '../use-checkout-form';

/** The day that is shown, and so the one that is ordered. */
export function dispatchDayOf({ dispatchDate, laterDates }: Quote, { extras }: CheckoutForm): string {
  return dayNearest([dispatchDate, ...laterDates], extras.dispatchDate);
}

export function DispatchDay({ quote, form }: { quote: Quote; form: CheckoutForm }): ReactNode {
  const shop = useShop();
  const [isChoosing, setChoosing] = useState(false);
  const { dispatchDate: wanted, isCollected } = form.extras;
  const day = dispatchDayOf(quote, form);
  const hasChoice = quote.laterDates.length > 0;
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
        {!isCollected && quote.area && (
          <span className="quiet">
            {orderOptionsText('day.arrives', { days: formatDaySpan(arrivalAfter(day, quote.area, shop)) })}
          </span>
        )}
      </p>
      {hasChoice && (isChoosing || wanted) && (
        <SelectField
          label={orderOptionsText(isCollected ? 'way.day' : 'day.label')}
          autoFocus={isChoosing}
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
      {hasChoice && !isChoosing && !wanted && (
        <Button variant="plain" onClick={() => setChoosing(true)}>
          {orderOptionsText('day.later')}
        </Button>
      )}
    </div>
  );
}
