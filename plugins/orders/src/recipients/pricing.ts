import type { Quote } from '@porunai/domain/api/orders/quotes';
import type { RequestedRecipient } from '@porunai/domain/api/orders/goods';
import type { Address } from '@porunai/domain/delivery/address';
import { groupBy } from '@porunai/domain/group-by';
import { toRupees, type Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { priceOrder } from '@porunai/domain/orders/pricing';
import { findDuplicates } from '@porunai/domain/orders/recipients/duplicates';
import { settings } from '@porunai/kit/config/settings';
import { resolveAddress } from '@porunai/kit/places/addresses';
import { forEachRecipient } from './refusals';

/** A recipient, with their own lines and what those come to. */
export interface PricedRecipient<Line> {
  shippingAddress: Address;
  giftNote: string;
  lines: Line[];
  deliveryFee: Paise;
  total: Paise;
}

interface Sold {
  price: Paise;
  quantity: number;
  discount: Paise;
  shippingGrams: number;
  recipient?: number;
}

/** With districts in place of towns. One with no note of their own gets the order's. */
export function resolveRecipients(
  recipients: RequestedRecipient[] | undefined,
  note = '',
): RequestedRecipient[] | undefined {
  return (
    recipients &&
    forEachRecipient(recipients, (one) => ({
      ...one,
      shippingAddress: resolveAddress(one.shippingAddress, 'shippingAddress'),
      giftNote: one.giftNote || note,
    }))
  );
}

/** Each parcel pays its own zone's fee, for its own weight, and is free only if its own packs cost enough. */
export function priceRecipients<Line extends Sold>(
  recipients: RequestedRecipient[],
  all: Line[],
): PricedRecipient<Line>[] {
  const byRecipient = groupBy(all, ({ recipient }) => String(recipient));
  return recipients.map(({ shippingAddress, giftNote }, at) => {
    const lines = byRecipient.get(String(at + 1)) ?? [];
    const discount = { amount: sumOf(lines, (line) => line.discount) };
    const { deliveryFee, total } = priceOrder(lines, shippingAddress, settings(), discount);
    return { shippingAddress, giftNote, lines, deliveryFee: deliveryFee ?? 0, total };
  });
}

export function withoutFee<Line>(one: PricedRecipient<Line>): PricedRecipient<Line> {
  return { ...one, deliveryFee: 0, total: one.total - one.deliveryFee };
}

/** One line for each pack and price, over all recipients, since they share the stock and the limits. */
export function linesTogether<
  Line extends Pick<Sold, 'price' | 'quantity'> & { sku: string; contentsKey?: string; discount?: Paise },
>(lines: Line[]): (Line & { discount: Paise })[] {
  return [...groupBy(lines, ({ sku, contentsKey, price }) => `${sku} ${contentsKey} ${price}`).values()].map(
    (alike) => ({
      ...alike[0],
      quantity: sumOf(alike, ({ quantity }) => quantity),
      discount: sumOf(alike, ({ discount = 0 }) => discount),
    }),
  );
}

export function quotedRecipients(recipients: PricedRecipient<unknown>[]): Quote['recipients'] {
  const duplicates = findDuplicates(recipients.map(({ shippingAddress }) => shippingAddress));
  return recipients.map(({ deliveryFee, total }, at) => ({
    deliveryFee: toRupees(deliveryFee),
    total: toRupees(total),
    duplicateOf: duplicates[at] === undefined ? undefined : duplicates[at] + 1,
  }));
}
