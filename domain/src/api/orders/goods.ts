import * as z from 'zod';
import { address, type Address } from '../../delivery/address';
import { errorKey, line, optional } from '../../validation/fields';
import { gift } from '../../orders/extras';
import { tidyCode } from '../../coupons/code';
import { MAX_LINES } from '../../catalogue/pack';
import { MAX_SHOPPER_RECIPIENTS } from '../../orders/recipients/limits';
import { namesOnePack, packChoice, packQuantity } from '../customers/packs';

export const wantedItem = packChoice.extend({ quantity: packQuantity });
export type RequestedItem = z.output<typeof wantedItem> & { ownPrice?: number };

/** A long list is refused by its length, before its entries are looked at. */
export function itemList<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[], unknown[]> {
  return z
    .array(z.unknown(), errorKey('items.empty'))
    .min(1, errorKey('items.empty'))
    .max(MAX_LINES, errorKey('items.tooMany'))
    .pipe(z.array(entry) as z.ZodType<z.output<Entry>[], unknown[]>);
}

export const couponCode = line(200)
  .transform(tidyCode)
  .describe(
    'Send the shopper’s token with a quote too, or their own limits are checked only with the order.',
  );

const wantedItems = itemList(wantedItem.check(namesOnePack));

/** In place of an order's own items and address. A long list is refused by its length, before its entries are looked at. */
export function recipientList<Item>(
  items: z.ZodType<Item[], unknown[]>,
  most: number,
): z.ZodType<RequestedRecipient<Item>[], unknown[]> {
  const recipient = z.object({ shippingAddress: address, items, giftNote: gift.shape.note });
  return z
    .array(z.unknown(), errorKey('recipients.empty'))
    .min(1, errorKey('recipients.empty'))
    .max(most, errorKey('recipients.tooMany'))
    .pipe(z.array(recipient) as z.ZodType<RequestedRecipient<Item>[], unknown[]>);
}

export interface RequestedRecipient<Item = RequestedItem> {
  shippingAddress: Address;
  items: Item[];
  giftNote: string;
}

interface Goods {
  items?: unknown;
  recipients?: unknown;
  shippingAddress?: unknown;
  isCollected?: boolean;
  paymentMethod?: string;
}

/** An order or a quote has either items or recipients. */
export const itemsOrRecipients = [
  z.refine<Goods>((sent) => sent.items ?? sent.recipients, {
    ...errorKey('items.empty'),
    path: ['items'],
    when: () => true,
  }),
  z.refine<Goods>((sent) => !sent.recipients || !(sent.items ?? sent.shippingAddress ?? sent.isCollected), {
    ...errorKey('recipients.alone'),
    path: ['recipients'],
  }),
  z.refine<Goods>((sent) => !sent.recipients || sent.paymentMethod !== 'cod', {
    ...errorKey('recipients.cash'),
    path: ['paymentMethod'],
  }),
];

export const goods = {
  items: optional(wantedItems),
  recipients: optional(recipientList(wantedItems, MAX_SHOPPER_RECIPIENTS)).describe(
    'In place of `items` and `shippingAddress`. Not with `cod`.',
  ),
};
