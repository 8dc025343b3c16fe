import * as z from 'zod';
import { address } from '../../delivery/address';
import { MAX_GIFT_NOTE } from '../../orders/extras';
import { errorKey, line, optional, paragraphs } from '../../validation/fields';
import type { Calls } from '../call';
import { customerAddress } from '../customers/customers';
import { givesFile } from '../file';
import { byId, takesKey } from '../shapes';
import { withOrder } from './order';
import { aParcel } from './parcels';

const listedRecipient = z.object({
  /** As the spreadsheet numbers it. */
  row: z.number(),
  /** As far as it could be read. */
  shippingAddress: customerAddress,
  giftNote: z.string(),
  /** How many times over this person gets the order's packs. */
  quantity: z.number(),
  /** Why the row can't be used as it is. */
  problems: z.array(z.string()),
});
export type ListedRecipient = z.output<typeof listedRecipient>;

export const recipientCalls = {
  /** Reads a list of people from pasted `text` or a `file`. It stores nothing. */
  'POST /api/admin/recipients/read': {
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
  /** Every recipient's parcel and its tracking, as a workbook. */
  'GET /api/orders/:id/recipients': { access: 'buyer', permission: 'orders.read', input: byId, ...givesFile },
  /** Until the parcel leaves. Another zone changes its fee, and another state may change its invoice. */
  'PUT /api/orders/:id/parcels/:parcelId/recipient': {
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
  /** Its packs go back in stock, and they and its fee come off the bill. What was paid for them is refunded. */
  'POST /api/orders/:id/parcels/:parcelId/cancel': {
    ...takesKey,
    access: 'staff',
    permission: 'payments.refund',
    input: aParcel.extend({ reason: optional(line(200)) }),
    answer: withOrder,
  },
} satisfies Calls;
