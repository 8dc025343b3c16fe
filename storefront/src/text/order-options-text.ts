import { weekdayOf } from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { defineText } from './define-text';
import { sellingText as en } from './en/order-options';

export const sellText = defineText(en, 'selling');

export function dayWithWeekday(day: string): string {
  return `${sellText('day.weekdays').split(' ')[weekdayOf(day)]}, ${formatDay(day)}`;
}
