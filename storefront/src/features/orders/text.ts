import { weekdayOf } from '@porunai/domain/calendar';
import { formatDay } from '@porunai/domain/estimates';
import { translated } from '@porunai/domain/language';
import { fill, type Values } from '@porunai/domain/template';
import { sellingText as en } from '../../text/en/selling';

export function sellText(key: keyof typeof en, values?: Values): string {
  return fill(translated('selling', key) ?? en[key], values);
}

export function dayWithWeekday(day: string): string {
  return `${sellText('day.weekdays').split(' ')[weekdayOf(day)]}, ${formatDay(day)}`;
}
