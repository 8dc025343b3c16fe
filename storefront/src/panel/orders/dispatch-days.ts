import { indiaDay } from '@porunai/domain/delivery/calendar';
import { usePrivate, type Reading } from '../../api/use-call';
import { KEEP_FRESH } from '../api/use-to-do';
import { words } from './text';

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
  return day === today() ? words('days.today') : dayInFull(day);
}

export function useDays(): Reading<'GET /api/fulfilment/days'> {
  return usePrivate('GET /api/fulfilment/days', {}, KEEP_FRESH);
}
