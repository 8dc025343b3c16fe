import type { Shop } from '@porunai/domain/api/shop';
import { dayRangeText } from '@porunai/domain/promises';
import { t } from '../../text/t';

export function businessDays(range: Shop['deliveryDays']): string {
  return t(range.max === 1 && range.min === 1 ? 'promise.day' : 'promise.days', {
    days: dayRangeText(range),
  });
}

export function dispatchPromise({ processingDays }: Shop): string {
  return processingDays.max === 0
    ? t('promise.sameDay')
    : t('promise.ships', { time: businessDays(processingDays) });
}
