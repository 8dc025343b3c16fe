import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import type { PackCount } from '@porunai/domain/catalogue/pack';
import { manyText } from './text';

// A list of people that is being entered, for a new order or for one that is placed.

export interface PeopleList {
  people: ListedRecipient[];
  /** What everyone gets whose row names no packs. */
  lines: { sku: string; filling?: PackCount[]; quantity: string | number; ownPrice?: string }[];
}

/** Where nobody has packs of their own, everyone's may be still to come, and that is no row's fault. */
export function problemsOf({ problems, packs }: ListedRecipient, { people, lines }: PeopleList): string[] {
  const lacksPacks = !packs && lines.length === 0 && people.some((other) => other.packs);
  return lacksPacks ? [...problems, manyText('many.noPacks')] : problems;
}

/** Those whose rows can be used as they are. A quote's `recipients` are these, in this order. */
export function readyPeople(list: PeopleList): ListedRecipient[] {
  return list.people.filter((person) => problemsOf(person, list).length === 0);
}

/** Those who are ready and have packs, as a call takes them. A price typed for a pack is for everyone who gets it. */
export function recipientsOf(list: PeopleList): object[] {
  const { lines } = list;
  return readyPeople(list).flatMap(({ shippingAddress, giftNote, packs, quantity: times }) => {
    const own = packs?.map((pack) => ({
      ...pack,
      quantity: 1,
      ownPrice: lines.find(({ sku }) => sku === pack.sku)?.ownPrice,
    }));
    const items = (own ?? lines).map(({ sku, filling, ownPrice, quantity }) => ({
      ...{ sku, filling, ownPrice },
      quantity: Number(quantity) * times,
    }));
    return items.length > 0 ? { shippingAddress, giftNote, items } : [];
  });
}
