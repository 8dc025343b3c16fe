import * as z from 'zod';
import { address } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, errorKey, line, mobile, optional, paragraphs } from '../../validation/fields';
import { LANGUAGES } from '../../i18n/locale';
import { buyerContact } from '../../orders/extras';
import { ADMIN_CHANNELS } from '../../orders/statuses';
import { MAX_NOTE } from '../../orders/packing';
import { ALL_METHODS, isRecorded } from '../../money/payment';
import type { MessageKey } from '../../i18n/messages';
import { MAX_RECIPIENTS } from '../../orders/recipients/limits';
import type { Calls } from '../call';
import { namesOnePack } from '../customers/packs';
import { byId } from '../shapes';
import { discount, ownPrice, quotedDiscount } from './changes';
import { order } from './order';
import {
  itemList,
  newOrder,
  quote,
  quoteRequest,
  wantedItem,
  itemsOrRecipients,
  recipientList,
} from './orders';
import { recordedMethod } from './payments';

const items = itemList(wantedItem.extend({ ownPrice }).check(namesOnePack));

const goods = { items: optional(items), recipients: optional(recipientList(items, MAX_RECIPIENTS)) };

/** An order that the admin enters. Only at the counter may the buyer go unnamed. */
const manualOrder = newOrder
  .extend({
    channel: z
      .preprocess(
        (typed) => (typeof typed === 'string' ? typed.toLowerCase() : typed),
        z.string(errorKey('manualOrder.channel')),
      )
      .pipe(z.enum(ADMIN_CHANNELS, errorKey('manualOrder.channel'))),
    ...goods,
    discount: optional(discount),
    buyer: optional(buyerContact.extend({ language: optional(z.enum(LANGUAGES)) })),
    /** Left out, the buyer collects it from the shop. */
    shippingAddress: optional(address),
    /** `cash` and `bank` have been received, and `cod` is to be. With any other, or none, the buyer pays by the link. */
    paymentMethod: optional(z.enum(ALL_METHODS, errorKey('payment.method'))),
    /** The bank's reference, with `bank`. */
    reference: optional(line(60)),
    /** With `method` it has been received. Without, the link asks for it first. `paymentMethod` is then for the rest. */
    advance: optional(
      z.object({
        amount: amount.refine((paise) => paise > 0, errorKey('payment.amount')),
        method: optional(recordedMethod),
        reference: optional(line(60)),
      }),
    ),
    /** Sells it on credit: it can be sent now, and is to be paid by this day. */
    dueDate: optional(day),
    /** The buyer has taken it, paid or on credit, so it is delivered at once. */
    isHandedOver: optional(z.boolean()),
    /** Sends it to a zone or a PIN that shoppers can't order to, or that the PIN table has elsewhere, or where it may not arrive fresh. */
    despiteLimits: optional(z.boolean()),
    note: optional(paragraphs(MAX_NOTE)),
  })
  .check(...itemsOrRecipients)
  .superRefine((sent, context) => {
    const refuse = (path: string[], message: MessageKey): void =>
      context.addIssue({ code: 'custom', path, message });
    if (sent.channel !== 'counter' && !sent.buyer?.name) refuse(['buyer', 'name'], 'address.name');
    if (sent.channel !== 'counter' && !sent.buyer?.phone) refuse(['buyer', 'phone'], 'address.phone');
    const isPaid = isRecorded(sent.paymentMethod);
    if (sent.isHandedOver && (sent.shippingAddress || sent.recipients || !(isPaid || sent.dueDate)))
      refuse(['isHandedOver'], 'manualOrder.handedOver');
    if (sent.advance && isPaid) refuse(['advance'], 'manualOrder.paidInFull');
    if (sent.advance && !sent.advance.method && sent.paymentMethod === 'cod')
      refuse(['advance', 'method'], 'payment.recorded');
    if (sent.dueDate && !(sent.buyer?.name && sent.buyer.phone)) refuse(['dueDate'], 'manualOrder.debtor');
  });

export const manualOrderCalls = {
  /** With no limit on a pack. `laterDates` are those open to shoppers: the admin may take any day from today. */
  'POST /api/admin/quote': {
    access: 'staff',
    permission: 'orders.create',
    onlyReads: true,
    takesRecipients: true,
    input: quoteRequest.extend({ ...goods, discount: optional(quotedDiscount) }).check(...itemsOrRecipients),
    answer: quote,
  },
  'POST /api/admin/orders': {
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first order.' },
    access: 'staff',
    permission: 'orders.create',
    status: 201,
    takesRecipients: true,
    input: manualOrder,
    answer: z.object({ success: z.literal(true), order, link: z.string() }),
  },
  /** What the latest orders of this number said, newest first. A gift's address is left out. */
  'GET /api/admin/buyer': {
    access: 'staff',
    permission: 'orders.create',
    input: z.object({ phone: mobile }),
    answer: z.object({
      buyer: z
        .object({
          name: z.string(),
          email: z.string(),
          language: z.enum(LANGUAGES),
          business: order.shape.business,
        })
        .nullable(),
      addresses: z.array(order.shape.shippingAddress),
      /** How many parcels this number has refused, if any. */
      refusedParcels: z.number().optional(),
    }),
  },
  /** How many confirmed orders of this user are still to be delivered. Deleting the user leaves them as they are. */
  'GET /api/admin/users/:id/open-orders': {
    access: 'staff',
    permission: 'users.manage',
    input: byId,
    answer: z.object({ count: z.number() }),
  },
} satisfies Calls;
