import type { Destination } from '@porunai/domain/address';
import type { Quote, UnknownPacks } from '@porunai/domain/api/orders';
import useSWR from 'swr';
import { asCallError, call, type CallError } from '../../api/client';
import { refreshShop, useShop } from '../../api/use-call';
import type { CartLine } from './cart';

type Wanted = Omit<CartLine, 'slug'>;

/** The server's price for what is on sale, and the lines that no longer are. */
export type Offer = Quote & { gone: Wanted[] };

/** With its PIN, the quote also says whether that is blocked. */
export type QuotedPlace = Destination & { postalCode?: string };

const NOTHING: Offer = {
  items: [],
  subtotal: 0,
  deliveryFee: null,
  total: 0,
  grams: 0,
  dispatchDate: '',
  laterDates: [],
  hindrances: [],
  gone: [],
};

function itemsOf(lines: Wanted[], limit: number): Pick<Wanted, 'sku' | 'quantity'>[] {
  return lines.map(({ sku, productId, variantIndex, weightIndex, quantity }) => ({
    sku,
    // A direct checkout may name a pack by its place alone.
    ...(!sku && { productId, variantIndex, weightIndex }),
    quantity: Math.min(quantity, limit),
  }));
}

export async function offerFor(
  lines: Wanted[],
  limit: number,
  shippingAddress?: QuotedPlace,
): Promise<Offer> {
  if (lines.length === 0) return NOTHING;
  try {
    return {
      ...(await call('POST /api/quote', { items: itemsOf(lines, limit), shippingAddress })),
      gone: [],
    };
  } catch (error) {
    const { failure } = asCallError(error);
    // The limit may have been lowered since this page was opened.
    if (failure?.code === 'OVER_LIMIT') refreshShop();
    if (failure?.code !== 'UNKNOWN_PACK') throw error;
    const gone = (failure.details as UnknownPacks).flatMap(({ index }) => lines[index] ?? []);
    const rest = lines.filter((line) => !gone.includes(line));
    const offer = await offerFor(rest, limit, shippingAddress);
    return { ...offer, gone: [...gone, ...offer.gone] };
  }
}

export interface Quoting {
  /** The offer for exactly these lines and this destination, once it has come. */
  current: Offer | undefined;
  /** That, or while it is on its way the one before, so that the page doesn't jump. */
  shown: Offer | undefined;
  error: CallError | undefined;
  mutate(): Promise<unknown>;
}

export function useQuote(lines: CartLine[], to?: QuotedPlace): Quoting {
  const { maxPerPack } = useShop();
  const key = JSON.stringify(['quote', itemsOf(lines, maxPerPack), to]);
  const { data, error, mutate } = useSWR<{ key: string; offer: Offer }, CallError>(
    key,
    async () => ({ key, offer: await offerFor(lines, maxPerPack, to) }),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const current = data?.key === key ? data.offer : undefined;
  return { current, shown: error ? current : data?.offer, error, mutate: () => mutate() };
}
