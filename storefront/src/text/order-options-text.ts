import { weekdayOf } from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { defineText } from './define-text';
import { orderOptionsEn as en } from './en/order-options';

export const orderOptionsText = defineText(en, 'selling');

export function dayWithWeekday(day: string): string {
  return `${orderOptionsText('day.weekdays').split(' ')[weekdayOf(day)]}, ${formatDay(day)}`;
}
