import type { Answer } from '@porunai/domain/api/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useQueryParams } from '../../../browser/use-query-params';
import { dayName } from '../dispatch-days';
import styles from './filters.module.css';
import { ordersText } from '../text';
import { filtersIn } from './list-query';

/** The days ahead, each leading to the orders that leave on it. */
export function DayStrip({ capacity, days }: Answer<'GET /api/fulfilment/days'>): ReactNode {
  const { query, linkTo } = useQueryParams();
  const chosen = filtersIn(query).dispatchDate;
  return (
    <nav aria-label={ordersText('days.label')} className={styles.days}>
      <Link to={linkTo({ dispatchDate: undefined })} aria-current={!chosen}>
        <strong>{ordersText('days.all')}</strong>
      </Link>
      {days.map(({ day, toPack, booked, isOpen }) => (
        <Link key={day} to={linkTo({ dispatchDate: day })} aria-current={day === chosen}>
          <strong>{dayName(day)}</strong>
          <span>{ordersText('days.toPack', { count: toPack })}</span>
          {!isOpen && <span data-warns={toPack > 0}>{ordersText('days.closed')}</span>}
          {isOpen && capacity !== null && (
            <span data-warns={booked >= capacity}>{ordersText('days.booked', { booked, capacity })}</span>
          )}
        </Link>
      ))}
      {/* A bookmark may name a day that has gone by, or has no orders. */}
      {chosen && !days.some(({ day }) => day === chosen) && (
        <Link to={linkTo({})} aria-current>
          <strong>{dayName(chosen)}</strong>
        </Link>
      )}
    </nav>
  );
}
