import * as z from 'zod';
import { errorKey } from '../../../validation/fields';
import { ORDER_STATUSES, PAYMENT_STATUSES } from '../../../orders/statuses';

export const status = z.enum(ORDER_STATUSES, errorKey('order.status'));

export const historyEntry = z.object({
  at: z.iso.datetime(),
  by: z.enum(['shopper', 'admin', 'system']).describe('`admin` stands for the staff too.'),
  byName: z
    .string()
    .optional()
    .describe('The member of staff who did it. The admin is not named, and a buyer is told no name.'),
  event: z.enum([
    'placed',
    'paid',
    'status',
    'tracking',
    'courier',
    'booking',
    'unbooked',
    'expired',
    'reference',
    'reference_refused',
    'refund',
    'refunded',
    'refund_failed',
    'kept',
    'address',
    'printed',
    'packed',
    'packing_restarted',
    'dispatch',
    'parcel',
    'sent',
    'delivered',
    'changed',
    'credited',
    'buyer',
    'terms',
    'link',
    'batch',
    'batch_allowed',
    'recall',
    'recipient',
    'note',
  ]),
  status,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  note: z.string().optional(),
});
export type HistoryEntry = z.output<typeof historyEntry>;
