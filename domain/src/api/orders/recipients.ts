import * as z from 'zod';
import { address } from '../../delivery/address';
import { MAX_GIFT_NOTE, MAX_RECIPIENTS } from '../../orders/recipients/limits';
import { errorKey, line, optional, paragraphs } from '../../validation/fields';
import type { Calls } from '../call';
import { customerAddress } from '../customers/customers';
import { boxFields } from '../customers/packs';
import { givesFile } from '../file';
import { byId, takesKey } from '../shapes';
import {
  changedItems,
  changedOrder,
  changeTerms,
  FEWER_PACKS_REFUSALS,
  MORE_PACKS_REFUSALS,
} from './changes';
import { withOrder } from './order';
import { recipientList } from './goods';
import { aParcel } from './parcels';

const listedRecipient = z.object({
  row: z.number().describe('As the spreadsheet numbers it.'),
  shippingAddress: customerAddress.describe('As far as it could be read.'),
  giftNote: z.string(),
  packs: z
    .array(z.object({ sku: z.string(), name: z.string().optional(), filling: boxFields.shape.filling }))
    .optional()
    .describe(
      'From a SKU column, in place of the order’s packs. One with no `name` is among the `problems`.',
    ),
  quantity: z.number().describe('How many times over this person gets their packs.'),
  problems: z.array(z.string()).describe('Why the row can’t be used as it is.'),
});
export type ListedRecipient = z.output<typeof listedRecipient>;

export const recipientCalls = {
  'POST /api/admin/recipients/read': {
    summary: 'Read a list of recipients',
    description: 'Reads a list of people from pasted `text` or a `file`. It stores nothing.',
    refusals: ['400 UNREADABLE_FILE'],
    access: 'staff',
    permission: 'orders.create',
    onlyReads: true,
    takesCatalogue: true,
    takesRecipients: true,
    input: z
      .object({ file: z.file().optional(), text: optional(z.string()) })
      .refine(({ file, text }) => file ?? text, { ...errorKey('recipientList.empty'), path: ['text'] }),
    answer: z.object({ recipients: z.array(listedRecipient), unreadColumns: z.array(z.string()) }),
  },
  'GET /api/orders/:id/recipients': {
    summary: 'Download an order’s recipients',
    description:
      'Every recipient’s parcel and its tracking, as a workbook. A buyer may ask 120 times an hour.',
    refusals: ['409 ONE_ADDRESS'],
    access: 'buyer',
    permission: 'orders.read',
    input: byId,
    ...givesFile,
  },
  'POST /api/orders/:id/recipients': {
    summary: 'Add recipients to an order',
    description: 'Unless it is cancelled. After the invoice, each place of supply gets a further one.',
    refusals: [...MORE_PACKS_REFUSALS, '400 PIN_MISMATCH', '409 ONE_ADDRESS'],
    ...takesKey,
    access: 'staff',
    permission: 'orders.create',
    takesRecipients: true,
    input: byId.extend({ recipients: recipientList(changedItems, MAX_RECIPIENTS), ...changeTerms }),
    answer: changedOrder,
  },
  'POST /api/orders/:id/parcels/:parcelId/changes': {
    summary: 'Change one recipient’s packs',
    description: 'Until their parcel leaves. Its fee follows, with a further invoice or a credit note.',
    refusals: [...MORE_PACKS_REFUSALS, ...FEWER_PACKS_REFUSALS, '409 ONE_ADDRESS'],
    ...takesKey,
    access: 'staff',
    permission: 'orders.create',
    input: aParcel.extend({ items: changedItems, ...changeTerms }),
    answer: changedOrder,
  },
  'PUT /api/orders/:id/parcels/:parcelId/recipient': {
    summary: 'Correct a recipient',
    description:
      'Until the parcel leaves. Another zone changes its fee, and another state may change its invoice.',
    refusals: [
      '400 PIN_MISMATCH',
      '409 NOT_DELIVERABLE',
      '409 NO_INVOICE',
      '409 ONE_ADDRESS',
      '409 ORDER_CLOSED',
    ],
    ...takesKey,
    access: 'staff',
    permission: 'orders.create',
    input: aParcel.extend({
      shippingAddress: optional(address),
      giftNote: paragraphs(MAX_GIFT_NOTE).optional(),
      despiteLimits: optional(z.boolean()),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/parcels/:parcelId/cancel': {
    summary: 'Cancel a recipient’s parcel',
    description:
      'Its packs go back in stock, and they and its fee come off the bill. What was paid for them is ' +
      'refunded.',
    refusals: ['409 ONE_ADDRESS', '409 ORDER_CLOSED'],
    ...takesKey,
    access: 'staff',
    permission: 'payments.refund',
    input: aParcel.extend({ reason: optional(line(200)) }),
    answer: withOrder,
  },
} satisfies Calls;
