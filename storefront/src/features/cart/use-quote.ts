import type { Destination } from '@porunai/domain/address';
import type { Quote, UnknownPacks } from '@porunai/domain/api/orders';
import useSWR from 'swr';
import { asCallError, call, type CallError } from '../../api/client';
import { refreshShop, useShop } from '../../api/use-call';
import type { CartLine } from './cart';

type Wanted = Pick<CartLine, 'sku' | 'quantity'>;

const NOTHING: Quote = { items: [], subtotal: 0, deliveryFee: null, total: 0 };

async function quoteWhatIsOnSale(items: Wanted[], shippingAddress?: Destination): Promise<Quote> {
  if (items.length === 0) return NOTHING;
  try {
    return await call('POST /api/quote', { items, shippingAddress });
  } catch (error) {
    const { failure } = asCallError(error);
    // The limit may have been lowered since this page was opened.
    if (failure?.code === 'OVER_LIMIT') refreshShop();
    if (failure?.code !== 'UNKNOWN_PACK') throw error;
    const gone = (failure.details as UnknownPacks).map(({ index }) => index);
    return quoteWhatIsOnSale(
      items.filter((_, index) => !gone.includes(index)),
      shippingAddress,
    );
  }
}

export interface Quoting {
  /** The quote for exactly these lines and this destination, once it has come. */
  current: Quote | undefined;
  /** That, or while it is on its way the one before, so that the page doesn't jump. */
  shown: Quote | undefined;
  error: CallError | undefined;
  mutate(): Promise<unknown>;
}

/** The server's price for some lines. A pack that is no longer on sale is missing from its items. */
export function useQuote(lines: CartLine[], to?: Destination): Quoting {
  const { maxPerPack } = useShop();
  const items = lines.map(({ sku, quantity }) => ({ sku, quantity: Math.min(quantity, maxPerPack) }));
  const key = JSON.stringify(['quote', items, to]);
  const { data, error, mutate } = useSWR<{ key: string; quote: Quote }, CallError>(
    key,
    async () => ({ key, quote: await quoteWhatIsOnSale(items, to) }),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const current = data?.key === key ? data.quote : undefined;
  return { current, shown: error ? current : data?.quote, error, mutate: () => mutate() };
}
