import { randomBytes } from 'node:crypto';
import { readableCode } from '@porunai/domain/orders/order-number';

export function newId(length = 24): string {
  return readableCode(randomBytes(length));
}
