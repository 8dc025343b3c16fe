import type { Unmet } from '@porunai/domain/coupons/discount';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { Values } from '@porunai/domain/i18n/template';
import { ApiError } from '@porunai/kit/http/errors';

export type LimitReached = 'USED_UP' | 'ALREADY_USED' | 'NOT_FIRST_ORDER' | 'NO_BUYER';
type Reason = Unmet | LimitReached | 'UNKNOWN' | 'NOT_STARTED' | 'ENDED' | 'WITH_DISCOUNT';

export function couponRefused(reason: Reason, values?: Values): ApiError {
  const message = formatMessage(`coupon.${reason}`, values);
  return new ApiError(409, 'COUPON_REFUSED', message, { reason, fields: { couponCode: message } });
}
