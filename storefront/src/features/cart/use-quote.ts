import type { Quote, UnknownPacks } from '@porunai/domain/api/orders/orders';
import useSWR from 'swr';
import { asCallError, call, type CallError } from '../../api/client';
import type { QuotedPlace } from '../address/address-values';
import type { CartLine } from './cart';

type Wanted = Omit<CartLine, 'slug'>;

/** The server's price for what is on sale, and the lines that no longer are. */
export type Offer = Quote & { gone: Wanted[] };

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

type Item = Pick<Wanted, 'sku' | 'quantity'>;

function itemsOf(lines: Wanted[]): Item[] {
  return lines.map(({ sku, productId, variantIndex, weightIndex, quantity }) => ({
    sku,
    // A direct checkout may name a pack by its place alone.
    ...(!sku && { productId, variantIndex, weightIndex }),
    quantity,
  }));
}

/** A limit may have changed since a line was stored. A quote for one of each tells today's, and no line passes those. */
async function quoteWithinLimits(items: Item[], shippingAddress?: QuotedPlace): Promise<Quote> {
  const quote = (quantityOf: (item: Item, index: number) => number): Promise<Quote> =>
    call('POST /api/quote', {
      items: items.map((item, index) => ({ ...item, quantity: quantityOf(item, index) })),
      shippingAddress,
    });
  try {
    return await quote(({ quantity }) => quantity);
  } catch (error) {
    if (asCallError(error).failure?.code !== 'OVER_LIMIT') throw error;
    const singles = (await quote(() => 1)).items;
    return quote(({ quantity }, index) => Math.min(quantity, singles[index]?.limit ?? quantity));
  }
}

export async function offerFor(lines: Wanted[], shippingAddress?: QuotedPlace): Promise<Offer> {
  if (lines.length === 0) return NOTHING;
  try {
    return { ...(await quoteWithinLimits(itemsOf(lines), shippingAddress)), gone: [] };
  } catch (error) {
    const { failure } = asCallError(error);
    if (failure?.code !== 'UNKNOWN_PACK') throw error;
    const gone = (failure.details as UnknownPacks).flatMap(({ index }) => lines[index] ?? []);
    const rest = lines.filter((line) => !gone.includes(line));
    const offer = await offerFor(rest, shippingAddress);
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
  const key = JSON.stringify(['quote', itemsOf(lines), to]);
  const { data, error, mutate } = useSWR<{ key: string; offer: Offer }, CallError>(
    key,
    async () => ({ key, offer: await offerFor(lines, to) }),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const current = data?.key === key ? data.offer : undefined;
  return { current, shown: error ? current : data?.offer, error, mutate: () => mutate() };
}
