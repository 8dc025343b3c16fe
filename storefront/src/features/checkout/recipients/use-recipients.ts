import { useState } from 'react';
import type { MessageKey } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import { lineKey } from '@porunai/domain/orders/cart';
import { useDebounced } from '../../../browser/use-debounced';
import { addressFrom, type AddressValues } from '../../address/address-values';
import { useQuote, type CartQuote, type QuoteState } from '../../cart/use-quote';
import { draftOf, saveDraft } from '../../checkout-session/draft';
import type { Schemas } from '../../checkout-session/use-schemas';

const TYPING_PAUSE_MS = 300;

export type CartItem = CartQuote['items'][number];

export interface TypedRecipient {
  address: AddressValues;
  note: string;
  /** By the cart's line. Only what the shopper has set. */
  counts: Record<string, number>;
}

/** The people of an order that goes to several addresses. */
export interface Recipients {
  all: TypedRecipient[];
  /** What the cart offers them. */
  items: CartItem[];
  /** Of all their packs together, and once every address is whole, of their parcels. */
  quoteState: QuoteState;
  countOf(at: number, item: CartItem): number;
  errorOf(at: number, part: keyof AddressValues | 'note' | 'packs'): MessageKey | undefined;
  change(changed: (all: TypedRecipient[]) => TypedRecipient[]): void;
  /** Shows the errors, and gives null if there are any. */
  validate(): unknown[] | null;
}

export function recipientFrom({
  address: typed,
  note,
  counts,
}: Record<string, unknown> = {}): TypedRecipient {
  return {
    address: addressFrom(Object(typed)),
    note: typeof note === 'string' ? note : '',
    counts: Object(counts),
  };
}

function errorsIn(typed: TypedRecipient, { check, address, gift }: Schemas): FieldErrors {
  const [to, note] = [check(address, typed.address), check(gift, typed)];
  return { ...(!to.ok && to.errors), ...(!note.ok && note.errors) };
}

export function useRecipients(
  uid: string,
  cart: CartQuote | undefined,
  couponCode: string | undefined,
  schemas: Schemas | undefined,
): Recipients {
  const [all, setAll] = useState(() => (draftOf(uid).recipients ?? [{}, {}]).map(recipientFrom));
  // An address that is added after a refusal starts with no errors.
  const [checkedCount, setCheckedCount] = useState(0);
  const items = cart?.items ?? [];

  /** Unless set, the cart's packs are shared out evenly, and everyone gets at least one. */
  const countOf: Recipients['countOf'] = (at, item) =>
    all[at]?.counts[lineKey(item)] ?? Math.max(1, Math.ceil((item.quantity - at) / all.length));

  const read = all.map((one, at) => {
    const own = items
      .map((item) => ({ sku: item.sku, filling: item.filling, quantity: countOf(at, item) }))
      .filter(({ quantity }) => quantity > 0);
    const errors: FieldErrors = {
      ...(schemas && errorsIn(one, schemas)),
      ...(own.length === 0 && { packs: 'items.empty' }),
    };
    return { errors, wanted: { shippingAddress: one.address, items: own }, giftNote: one.note };
  });
  const isWhole = schemas !== undefined && read.every(({ errors }) => Object.keys(errors).length === 0);
  const lines = items
    .map((item) => ({ ...item, quantity: sumOf([...all.keys()], (at) => countOf(at, item)) }))
    .filter(({ quantity }) => quantity > 0);
  // Every letter of a street would otherwise ask for a new quote.
  const asked = JSON.stringify(isWhole ? read.map(({ wanted }) => wanted) : null);
  const settled = useDebounced(asked, TYPING_PAUSE_MS);
  const quoteState = useQuote(lines, { couponCode, recipients: JSON.parse(settled) ?? undefined });

  return {
    ...{ all, items, countOf },
    quoteState: settled === asked ? quoteState : { ...quoteState, current: undefined },
    errorOf: (at, part) => (at < checkedCount ? read[at]?.errors[part] : undefined),
    change: (changed) =>
      setAll((old) => {
        const next = changed(old);
        saveDraft(uid, { recipients: next.map((one) => ({ ...one })) });
        return next;
      }),
    validate() {
      setCheckedCount(all.length);
      return isWhole ? read.map(({ wanted, giftNote }) => ({ ...wanted, giftNote })) : null;
    },
  };
}
