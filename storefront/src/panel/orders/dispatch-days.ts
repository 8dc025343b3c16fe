import { indiaDay } from '@porunai/domain/delivery/calendar';
import { usePrivateQuery, type QueryResult } from '../../api/use-call';
import { POLLING } from '../api/use-to-do';
import { ordersText } from './text';

export function today(): string {
  return indiaDay(new Date());
}

/** With its weekday, since that is how a kitchen plans: Mon 28 Dec. */
export function dayInFull(day: string): string {
  return new Date(`${day}T00:00Z`)
    .toLocaleDateString('en-IN', { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' })
    .replaceAll(',', '');
}

export function dayName(day: string): string {
  return day === today() ? ordersText('days.today') : dayInFull(day);
}

export function useDispatchDays(): QueryResult<'GET /api/fulfilment/days'> {
  return usePrivateQuery('GET /api/fulfilment/days', {}, POLLING);
}
