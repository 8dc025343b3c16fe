import { CODE_LIFE_SECONDS } from '@porunai/domain/identity/otp';
import { secondsFromNow } from '@porunai/kit/clock';
import type { OutboxRow } from './tables';

export const PHONE_CODE = 'phone-code';

export function isStaleCode({ kind, created_at }: OutboxRow): boolean {
  return kind === PHONE_CODE && new Date(created_at) <= secondsFromNow(-CODE_LIFE_SECONDS);
}
