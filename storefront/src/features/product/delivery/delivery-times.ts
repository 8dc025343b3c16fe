import type { Shop } from '@porunai/domain/api/shop/shop';
import { dayRangeText } from '@porunai/domain/settings/placeholders';
import { t } from '../../../text/t';

export function businessDays(range: Shop['deliveryDays']): string {
  return t(range.max === 1 && range.min === 1 ? 'promise.day' : 'promise.days', {
    days: dayRangeText(range),
  });
}

export function dispatchTimeText({ processingDays, cutOffTime: time }: Shop): string {
  if (processingDays.max > 0) return t('promise.ships', { time: businessDays(processingDays) });
  return t(time ? 'promise.sameDayBefore' : 'promise.sameDay', { time });
}
