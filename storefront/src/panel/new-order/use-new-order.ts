import type { Input } from '@porunai/domain/api/contract';
import type { Order } from '@porunai/domain/api/orders/order';
import type { Quote } from '@porunai/domain/api/orders/quotes';
import { typedPin } from '@porunai/domain/validation/input-masks';
import type { ChangeEvent } from 'react';
import useSWR from 'swr';
import { call, clientError, type CallError } from '../../api/client';
import { newIdempotencyKey } from '../../api/idempotency-key';
import { destinationOf } from '../../features/address/address-values';
import { useForm, type FormState } from '../../ui/forms/use-form';
import { readyPeople } from '../orders/recipients/people';
import { discountOf } from '../packs/discount-fields';
import { BLANK, requestOf, withChannel, goodsOf, type Draft } from './draft';
import { storedDraft } from './stored-draft';
import { newOrderText } from './text';

type TextPart = { [Part in keyof Draft]: string extends Draft[Part] ? Part : never }[keyof Draft];

export interface NewOrder {
  draft: Draft;
  change(parts: Partial<Draft> | ((now: Draft) => Partial<Draft>)): void;
  /** The props that tie a control to a part of the draft. */
  field(
    part: TextPart,
    ...paths: string[]
  ): { value: string; error: string | undefined; onChange(event: ChangeEvent<{ value: string }>): void };
  /** While the next one is on its way it is the one before, so that the page doesn't jump. */
  quote: Quote | undefined;
  quoteError: CallError | undefined;
  form: FormState;
  /** Run it through `form`, so that a double click places one order. */
  place(): Promise<void>;
  clear(): void;
}

function current(): Draft {
  return { ...BLANK, ...storedDraft.get() };
}

function quoteRequestOf(draft: Draft): Input<'POST /api/admin/quote'> {
  const { lines, isCollected, to } = draft;
  const discount = discountOf(draft);
  // A quantity that is being retyped is empty for a moment.
  const items = lines.map(({ sku, filling, quantity, ownPrice }) => ({
    sku,
    filling,
    ownPrice,
    quantity: Number(quantity) || 1,
  }));
  return {
    ...goodsOf(draft, items),
    discount: discount && { ...discount, reason: undefined },
    isCollected,
    channel: isCollected ? draft.channel : undefined,
    paymentMethod: draft.payment === 'cod' ? 'cod' : undefined,
    shippingAddress: draft.isForMany
      ? undefined
      : { ...destinationOf(to), postalCode: typedPin(to.postalCode).match(/\d{6}/)?.[0] },
  };
}

function quoteFor(wanted: ReturnType<typeof quoteRequestOf>): Promise<Quote> | null {
  return (wanted.items ?? wanted.recipients)?.length ? call('POST /api/admin/quote', wanted) : null;
}

/** The state of the New order page. */
export function useNewOrder(onPlaced: (order: Order) => void): NewOrder {
  const draft = { ...BLANK, ...storedDraft.use() };
  const form = useForm();
  const wanted = quoteRequestOf(draft);
  const quoteState = useSWR<Quote | null, CallError>(['admin quote', wanted], () => quoteFor(wanted), {
    keepPreviousData: true,
  });
  const quote = (!quoteState.error && quoteState.data) || undefined;

  const change: NewOrder['change'] = (parts) => {
    const now = current();
    storedDraft.set(JSON.stringify({ ...now, ...(typeof parts === 'function' ? parts(now) : parts) }));
  };

  /** The next order is likely to come the same way. */
  function clear(): void {
    storedDraft.set(JSON.stringify(withChannel(BLANK, current().channel)));
    form.clearError();
  }

  async function place(): Promise<void> {
    // Nobody is left out unseen.
    const { isForMany, people } = current();
    if (isForMany && people.length === 0) throw clientError(newOrderText('many.none'));
    if (isForMany && readyPeople(current()).length < people.length)
      throw clientError(newOrderText('many.unready'));
    // The shop would take it, but a firm's invoice should have more of its address than the state.
    if (isForMany && current().gstin.trim() && !current().billingAddress.trim())
      throw clientError(newOrderText('many.billing'));
    const key = current().key || newIdempotencyKey();
    change({ key });
    // The total on the screen may be of the line before it was corrected.
    const seen = quote && quoteState.isLoading ? await quoteFor(wanted)?.catch(() => null) : quote;
    // With no total on the screen, the shop names any errors and then the total, and places nothing.
    const request = { ...requestOf(current()), totalAmount: seen?.total ?? 0 };
    try {
      const { order } = await call('POST /api/admin/orders', request, { 'Idempotency-Key': key });
      onPlaced(order);
      clear();
    } catch (error) {
      void quoteState.mutate();
      throw error;
    }
  }

  return {
    ...{ draft, change, quote, form, place, clear },
    quoteError: quoteState.error,
    field: (part, ...paths) => ({
      value: draft[part] ?? '',
      error: form.errorOf(...paths),
      onChange: ({ target }) => change({ [part]: target.value }),
    }),
  };
}
