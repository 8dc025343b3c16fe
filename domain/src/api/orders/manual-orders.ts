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
import { newOrder } from './orders';
import { quote, quoteRequest } from './quotes';
import { itemList, wantedItem, itemsOrRecipients, recipientList } from './goods';
import { recordedMethod } from '../money/payments';

const items = itemList(wantedItem.extend({ ownPrice }).check(namesOnePack));

const goods = { items: optional(items), recipients: optional(recipientList(items, MAX_RECIPIENTS)) };

const channel = z
  .preprocess(
    (typed) => (typeof typed === 'string' ? typed.toLowerCase() : typed),
    z.string(errorKey('manualOrder.channel')),
  )
  .pipe(z.enum(ADMIN_CHANNELS, errorKey('manualOrder.channel')));

/** An order that the admin enters. Only at the counter may the buyer go unnamed. */
const manualOrder = newOrder
  .extend({
    channel,
    ...goods,
    discount: optional(discount),
    buyer: optional(buyerContact.extend({ language: optional(z.enum(LANGUAGES)) })).describe(
      'It needs `name` and `phone`, except at the counter.',
    ),
    shippingAddress: optional(address).describe('Left out, the buyer collects it from the shop.'),
    paymentMethod: optional(z.enum(ALL_METHODS, errorKey('payment.method'))).describe(
      '`cash` and `bank` have been received. `cod` is to come, even if shoppers are not offered it. With ' +
        'any other, or none, the buyer pays by the link. In a demo, `paymentDetails` pay at once.',
    ),
    reference: optional(line(60)).describe('The bank’s reference, with `bank`.'),
    advance: optional(
      z.object({
        amount: amount.refine((paise) => paise > 0, errorKey('payment.amount')),
        method: optional(recordedMethod),
        reference: optional(line(60)),
      }),
    ).describe(
      'With `method` it has been received. Without, the link asks for it first. `paymentMethod` is then ' +
        'for the rest.',
    ),
    dueDate: optional(day).describe('Sells it on credit: it can be sent now, and is to be paid by this day.'),
    isHandedOver: optional(z.boolean()).describe(
      'The buyer has taken it, paid or on credit, so it is delivered at once.',
    ),
    despiteLimits: optional(z.boolean()).describe(
      'Sends it to a zone or a PIN that shoppers can’t order to, or that the PIN table has elsewhere, or ' +
        'where it may not arrive fresh.',
    ),
    note: optional(paragraphs(MAX_NOTE)).describe('The private note.'),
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
  'POST /api/admin/quote': {
    summary: 'Price an order that staff enter',
    description:
      `As \`POST /api/quote\`, with no limit on a pack and up to ${MAX_RECIPIENTS} recipients. ` +
      '`laterDates` are those open to shoppers.',
    refusals: ['400 UNKNOWN_PACK', '409 COUPON_REFUSED'],
    access: 'staff',
    permission: 'orders.create',
    onlyReads: true,
    takesRecipients: true,
    input: quoteRequest
      .extend({ ...goods, discount: optional(quotedDiscount), channel: optional(channel) })
      .check(...itemsOrRecipients),
    answer: quote,
  },
  'POST /api/admin/orders': {
    summary: 'Enter an order for a buyer',
    description:
      `As \`POST /api/orders\`, with up to ${MAX_RECIPIENTS} recipients. \`dispatchDate\` may be any day ` +
      'from today to a year on, closed or full. A refusal names its recipient.',
    refusals: [
      '400 UNKNOWN_PACK',
      '400 PIN_MISMATCH',
      '403 DISCOUNT_LIMIT',
      '409 PRICE_CHANGED',
      '409 OUT_OF_STOCK',
      '409 COUPON_REFUSED',
      '409 NOT_DELIVERABLE',
    ],
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first order.' },
    access: 'staff',
    permission: 'orders.create',
    status: 201,
    takesRecipients: true,
    input: manualOrder,
    answer: z.object({ success: z.literal(true), order, link: z.string() }),
  },
  'GET /api/admin/buyer': {
    summary: 'Find a buyer by phone',
    description:
      'From this number’s latest orders, newest first, or else from an import. A gift’s address is left ' +
      'out. `buyer` is null for a new one.',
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
      refusedParcels: z.number().optional().describe('How many parcels this number has refused, if any.'),
    }),
  },
  'GET /api/admin/users/:id/open-orders': {
    summary: 'Count a user’s open orders',
    description:
      'How many confirmed orders of this user are still to be delivered. Deleting the user leaves them ' +
      'as they are.',
    access: 'staff',
    permission: 'users.manage',
    input: byId,
    answer: z.object({ count: z.number() }),
  },
} satisfies Calls;
