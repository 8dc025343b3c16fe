import * as z from 'zod';
import { line, optional, requiredLine, wholeNumber } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, takesKey } from '../shapes';

export const scannedCode = requiredLine(100, 'scan.empty');

/** A parcel as its packer sees it. It has no amounts. */
const parcel = z.object({
  _id: z.string(),
  orderId: z.string(),
  orderNumber: z.string(),
  recipient: z.string(),
  destination: z.string().optional().describe('Left out for an order that is collected.'),
  isGift: z.boolean(),
  note: z.string(),
  isLabelStale: z.boolean(),
  leavesOn: z.string().optional().describe('Only if its buyer chose a day that has not yet come.'),
  lines: z.array(
    z.object({
      sku: z.string(),
      name: z.string(),
      nameTa: z.string(),
      pack: z.string(),
      image: z.string(),
      quantity: z.number(),
      checked: z.number(),
    }),
  ),
  isPacked: z.boolean(),
});
export type ParcelOnTable = z.output<typeof parcel>;

const forPackers = { access: 'staff', permission: 'orders.ship' } as const;

export const packingTableCalls = {
  'POST /api/packing/open': {
    summary: 'Start packing a parcel',
    description:
      'Claims a parcel by its barcode, order number or tracking number. The barcode is its id, such as ' +
      '`7K3M9Q2A-P1`, in Code 128. `takeOver` claims one that is another person’s, or is packed.',
    refusals: ['409 PARCEL_CLAIMED', '409 ALREADY_PACKED', '409 NOT_TO_PACK'],
    ...forPackers,
    input: z.object({ code: scannedCode, takeOver: optional(z.boolean()) }),
    answer: z.object({
      parcel,
      wasChanged: z
        .boolean()
        .describe('Its packs have changed since some were checked, so the checks start again.'),
    }),
  },
  'POST /api/packing/parcels/:id/check': {
    summary: 'Check a pack into a parcel',
    description:
      'Checks one pack by its SKU or barcode, or with `count` says how many are checked. The last one ' +
      'makes the parcel packed.',
    refusals: [
      '409 WRONG_PACK',
      '409 TOO_MANY',
      '409 WRONG_PARCEL',
      '409 PARCEL_CHANGED',
      '409 NO_PARCEL_OPEN',
      '409 PARCEL_CLAIMED',
    ],
    ...forPackers,
    ...takesKey,
    input: byId.extend({ code: scannedCode, count: optional(wholeNumber(0, 10_00_000)) }),
    answer: z.object({ parcel }),
  },
  'POST /api/packing/parcels/:id/release': {
    summary: 'Release a parcel',
    description: 'Gives up one’s own unfinished parcel, or says that a changed one has been unpacked.',
    ...forPackers,
    input: z.object({ id: line(200) }),
    answer: z.object({ success: z.literal(true) }),
  },
  'GET /api/packing/changed': {
    summary: 'List parcels that changed while being packed',
    description: 'The oldest 100 parcels with checked packs whose order has since been changed or cancelled.',
    ...forPackers,
    input: z.object({}),
    answer: z.object({
      parcels: z.array(z.object({ _id: z.string(), recipient: z.string(), isCancelled: z.boolean() })),
    }),
  },
} satisfies Calls;
