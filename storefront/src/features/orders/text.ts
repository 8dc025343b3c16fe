import { weekdayOf } from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { findTranslation } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';
import { sellingText as en } from '../../text/en/selling';

export function sellText(key: keyof typeof en, values?: Values): string {
  return fill(findTranslation('selling', key) ?? en[key], values);
}

export function dayWithWeekday(day: string): string {
  return `${sellText('day.weekdays').split(' ')[weekdayOf(day)]}, ${formatDay(day)}`;
}
