import * as z from 'zod';
import { PARCEL_DECISIONS, PARCEL_OUTCOMES } from '../../orders/statuses';
import { clearable, errorKey, line, optional } from '../../validation/fields';
import type { Calls } from '../call';
import { packQuantity } from '../customers/packs';
import { givesFile } from '../file';
import { byId, takesKey } from '../shapes';
import { courier } from './courier';
import { withOrder } from './order';
import { givesOrderOrOutline } from './order-parts/outline';
import { itemList } from './goods';

/** Some packs of one of an order's lines. */
export const packsOfLine = z.object({
  sku: optional(line(64)).describe(
    'Or `lineId`. In an order for many recipients, a SKU takes packs from the first who have them.',
  ),
  lineId: optional(line(64)),
  quantity: packQuantity,
});
export const namesOneLine = z.refine<z.output<typeof packsOfLine>>(
  ({ sku, lineId }) => sku || lineId,
  errorKey('order.whichLine'),
);

export const aParcel = byId.extend({ parcelId: line(64) });
const someParcel = byId.extend({
  parcelId: optional(line(64)).describe(
    'Left out, it is the parcel that awaits a decision, or else the latest on its way.',
  ),
});

export const parcelCalls = {
  'POST /api/orders/:id/parcels': {
    summary: 'Ship some packs now',
    description: 'The order is `processing` until all has left.',
    refusals: [
      '400 UNKNOWN_PACK',
      '409 PARCEL_TOO_LARGE',
      '409 ORDER_CLOSED',
      '409 BATCH_RECALLED',
      '409 PAST_BEST_BEFORE',
      '409 BOOKING_CANCELLED',
    ],
    ...takesKey,
    access: 'staff',
    permission: 'orders.ship',
    input: byId.extend({
      lines: itemList(packsOfLine.check(namesOneLine)),
      trackingNumber: optional(line(60)),
      courier: optional(courier),
      despiteLimits: optional(z.boolean()).describe(
        'Ships a batch that is past its best-before day by arrival. It needs `orders.manage`.',
      ),
    }),
    ...givesOrderOrOutline,
  },
  'PATCH /api/orders/:id/parcels/:parcelId': {
    summary: 'Update a parcel',
    description:
      'What is left out stays, and null removes it. A status also ships a recipient’s parcel that is ' +
      'pending, and `pending` takes one back that was marked as shipped by mistake.',
    refusals: ['409 ORDER_CLOSED', '409 BATCH_RECALLED', '409 PAST_BEST_BEFORE', '409 BOOKING_CANCELLED'],
    access: 'staff',
    permission: 'orders.ship',
    input: aParcel.extend({
      status: optional(z.enum(['shipped', 'delivered', 'pending'], errorKey('parcel.status'))),
      trackingNumber: clearable(line(60)),
      courier: clearable(courier),
    }),
    ...givesOrderOrOutline,
  },
  'GET /api/orders/:id/parcels/:parcelId/label': {
    summary: 'Download a parcel’s label and slip',
    access: 'staff',
    permission: 'orders.ship',
    input: aParcel,
    ...givesFile,
  },
  'PUT /api/orders/:id/parcel': {
    summary: 'Record that a parcel did not arrive',
    description: 'Until you settle it, the order’s status can only be set to `delivered`.',
    refusals: ['409 ORDER_CLOSED'],
    access: 'staff',
    permission: 'orders.manage',
    input: someParcel.extend({
      outcome: z
        .enum(PARCEL_OUTCOMES, errorKey('parcel.outcome'))
        .nullable()
        .describe('Null takes it back: the parcel has turned up.'),
      note: optional(line(200)).describe('Added to the private note.'),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/parcel/decision': {
    summary: 'Settle a parcel that did not arrive',
    description:
      '`reship` sends the goods that came back. `replace` takes fresh ones from stock. Both are free, ' +
      'and make the order `processing` again, with a new day and no tracking number.\n\n' +
      '`restock` returns the goods to stock, and `writeOff` does not. Both cancel the order for good: if ' +
      'paid it is `refund_due`, and if not, its invoice gets a credit note. If the order has other ' +
      'packs, only this parcel’s are credited, and the order stands.\n\n' +
      'A lost parcel can’t be reshipped or restocked.',
    refusals: ['409 OUT_OF_STOCK', '409 ORDER_CLOSED'],
    ...takesKey,
    access: 'staff',
    permission: 'orders.manage',
    input: someParcel.extend({ decision: z.enum(PARCEL_DECISIONS, errorKey('parcel.decision')) }),
    answer: withOrder,
  },
} satisfies Calls;
