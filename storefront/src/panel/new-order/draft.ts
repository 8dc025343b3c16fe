import type { Answer, Input } from '@porunai/domain/api/contract';
import type { CustomerAddress } from '@porunai/domain/api/customers/customers';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import type { Language } from '@porunai/domain/i18n/locale';
import type { ADMIN_CHANNELS } from '@porunai/domain/orders/statuses';
import { typedPhone } from '@porunai/domain/validation/input-masks';
import { addressFrom, type AddressValues } from '../../features/address/address-values';
import { recipientsOf, type PeopleList } from '../orders/recipients/people';
import { discountOf } from '../packs/discount-fields';
import type { TypedLine } from '../packs/pack-list';

export const PAYMENTS = ['link', 'cash', 'bank', 'cod'] as const;

const ADVANCE_WAYS = ['cash', 'bank', 'link'] as const;

/** Unless it `hasRecipient`, the parcel goes to the buyer's own name and number. */
export type DeliveryAddress = AddressValues & { hasRecipient: boolean };

/** What a buyer's earlier orders can fill in. */
const UNKNOWN = {
  name: '',
  email: '',
  language: 'en' as Language,
  gstin: '',
  businessName: '',
  billingAddress: '',
  to: { ...addressFrom({}), hasRecipient: false } as DeliveryAddress,
};

export const BLANK = {
  ...UNKNOWN,
  channel: 'phone' as (typeof ADMIN_CHANNELS)[number],
  phone: '',
  lines: [] as TypedLine[],
  isCollected: false,
  /** Each of `people` then gets their own packs or else the lines, `quantity` times over. */
  isForMany: false,
  people: [] as ListedRecipient[],
  isHandedOver: true,
  isGift: false,
  giftNote: '',
  dispatchDate: undefined as string | undefined,
  despiteLimits: false,
  whatsappNews: false,
  payment: 'link' as (typeof PAYMENTS)[number],
  reference: '',
  discount: '',
  discountReason: '',
  advance: '',
  advanceWay: 'cash' as (typeof ADVANCE_WAYS)[number],
  dueDate: '',
  note: '',
  /** What was last filled in, which tells it from what the admin typed. */
  filled: UNKNOWN,
  filledFor: '',
  /** The idempotency key, from the first try until the order is seen to be placed. */
  key: '',
};
export type Draft = typeof BLANK;

type KnownBuyer = Answer<'GET /api/admin/buyer'>;

export function asDestination(
  address: CustomerAddress,
  buyer: Pick<Draft, 'name' | 'phone'>,
): DeliveryAddress {
  const hasRecipient = address.name !== buyer.name || typedPhone(address.phone) !== buyer.phone;
  return {
    ...addressFrom({ ...address, email: '', ...(!hasRecipient && { name: '', phone: '' }) }),
    hasRecipient,
  };
}

function isUntouched(draft: Draft, part: keyof typeof UNKNOWN): boolean {
  return JSON.stringify(draft[part]) === JSON.stringify(draft.filled[part]);
}

/** Never over what the admin typed. What a mistyped number filled in goes again when it is corrected. */
export function withKnown(draft: Draft, { buyer, addresses: [latest] }: KnownBuyer): Partial<Draft> {
  const name = buyer?.name ?? '';
  const filled = {
    name,
    email: buyer?.email ?? '',
    language: buyer?.language ?? 'en',
    gstin: buyer?.business?.gstin ?? '',
    businessName: buyer?.business?.name ?? '',
    billingAddress: buyer?.business?.billingAddress ?? '',
    to: latest && !draft.isGift ? asDestination(latest, { name, phone: draft.phone }) : UNKNOWN.to,
  };
  const free = Object.entries(filled).filter(([part]) => isUntouched(draft, part as keyof typeof UNKNOWN));
  return { ...Object.fromEntries(free), filled, filledFor: draft.phone };
}

/** At the counter people mostly pay cash and carry it home. */
export function withChannel(draft: Draft, channel: Draft['channel']): Partial<Draft> {
  const isCounter = channel === 'counter';
  if (isCounter === (draft.channel === 'counter')) return { channel };
  if (draft.isForMany) return { channel };
  return { channel, isCollected: isCounter, payment: isCounter ? 'cash' : 'link' };
}

/** A gift must not go to the buyer's own address only because that was filled in. */
export function withGift(draft: Draft, isGift: boolean): Partial<Draft> {
  return { isGift, ...(isGift && isUntouched(draft, 'to') && { to: UNKNOWN.to }) };
}

export function namesRecipient({ isGift, to }: Draft): boolean {
  return isGift || to.hasRecipient;
}

export function isPaidInFull({ payment }: Draft): boolean {
  return payment === 'cash' || payment === 'bank';
}

export function mayHandOver(draft: Draft): boolean {
  return draft.channel === 'counter' && draft.isCollected && (isPaidInFull(draft) || draft.dueDate !== '');
}

/** With cash on delivery, the link asks for nothing. */
export function advanceWays({ payment }: Draft): Draft['advanceWay'][] {
  return ADVANCE_WAYS.filter((way) => way !== 'link' || payment === 'link');
}

export function advanceWayOf(draft: Draft): Draft['advanceWay'] {
  return advanceWays(draft).includes(draft.advanceWay) ? draft.advanceWay : 'cash';
}

function termsOf(draft: Draft): Pick<Input<'POST /api/admin/orders'>, 'advance' | 'dueDate'> {
  if (isPaidInFull(draft)) return {};
  const way = advanceWayOf(draft);
  const received = way !== 'link' && { method: way, reference: way === 'bank' ? draft.reference : undefined };
  return {
    advance: draft.advance.trim() ? { amount: draft.advance, ...received } : undefined,
    dueDate: draft.dueDate,
  };
}

/** Billing details that were typed must not be dropped for want of a GSTIN. Those that were filled in go with it. */
function isForBusiness(draft: Draft): boolean {
  const isTyped = (part: 'businessName' | 'billingAddress'): boolean =>
    draft[part].trim() !== '' && !isUntouched(draft, part);
  return draft.gstin.trim() !== '' || isTyped('businessName') || isTyped('billingAddress');
}

/** Until somebody on a list is ready, the packs are priced once. */
export function goodsOf<Item extends PeopleList['lines'][number]>(
  { isForMany, people }: Draft,
  items: Item[],
): { items: Item[] } | { recipients: object[] } {
  const recipients = isForMany ? recipientsOf({ people, lines: items }) : [];
  return recipients.length > 0 ? { recipients } : { items };
}

export function requestOf(draft: Draft): Input<'POST /api/admin/orders'> {
  const { channel, name, phone, email, language, isCollected, payment, gstin, billingAddress } = draft;
  const isHandedOver = draft.isHandedOver && mayHandOver(draft);
  return {
    channel,
    buyer: { name, phone, email, language },
    ...goodsOf(
      draft,
      draft.lines.map(({ sku, filling, quantity, ownPrice }) => ({ sku, filling, quantity, ownPrice })),
    ),
    discount: discountOf(draft),
    ...termsOf(draft),
    shippingAddress:
      isCollected || draft.isForMany
        ? undefined
        : { ...draft.to, ...(!namesRecipient(draft) && { name, phone }) },
    gift: (draft.isGift || draft.isForMany) && !isCollected ? { note: draft.giftNote } : undefined,
    business: isForBusiness(draft) ? { gstin, name: draft.businessName, billingAddress } : undefined,
    dispatchDate: isHandedOver ? undefined : draft.dispatchDate,
    paymentMethod: payment === 'link' ? undefined : payment,
    reference: payment === 'bank' ? draft.reference : undefined,
    isHandedOver,
    despiteLimits: draft.despiteLimits,
    whatsappNews: draft.whatsappNews || undefined,
    note: draft.note,
  };
}
