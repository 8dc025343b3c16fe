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
  sku: optional(line(64)),
  lineId: optional(line(64)),
  quantity: packQuantity,
});
export const namesOneLine = z.refine<z.output<typeof packsOfLine>>(
  ({ sku, lineId }) => sku || lineId,
  errorKey('order.whichLine'),
);

export const aParcel = byId.extend({ parcelId: line(64) });
/** Left out, it is the parcel that awaits a decision, or else the latest that is on its way. */
const someParcel = byId.extend({ parcelId: optional(line(64)) });

export const parcelCalls = {
  'POST /api/orders/:id/parcels': {
    summary: 'Ship some packs now',
    description: 'Ships these packs now.',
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
      'pending.',
    access: 'staff',
    permission: 'orders.ship',
    input: aParcel.extend({
      status: optional(z.enum(['shipped', 'delivered'], errorKey('parcel.status'))),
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
    description: 'Null takes the outcome back: the parcel has turned up.',
    access: 'staff',
    permission: 'orders.manage',
    input: someParcel.extend({
      outcome: z.enum(PARCEL_OUTCOMES, errorKey('parcel.outcome')).nullable(),
      note: optional(line(200)),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/parcel/decision': {
    summary: 'Settle a parcel that did not arrive',
    description:
      '`reship` sends the goods that came back, and `replace` writes them off and takes fresh ones. Both ' +
      'are free.',
    ...takesKey,
    access: 'staff',
    permission: 'orders.manage',
    input: someParcel.extend({ decision: z.enum(PARCEL_DECISIONS, errorKey('parcel.decision')) }),
    answer: withOrder,
  },
} satisfies Calls;
