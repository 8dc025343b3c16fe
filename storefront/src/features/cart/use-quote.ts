import type { Failure } from '@porunai/domain/api/call';
import type { Quote, UnknownPacks } from '@porunai/domain/api/orders/quotes';
import useSWR from 'swr';
import { asCallError, call, type CallError } from '../../api/client';
import type { QuoteDestination } from '../address/address-values';
import type { CartLine } from './cart';

type QuoteLine = Omit<CartLine, 'slug'>;

/** The server's price for what is on sale, and the lines that no longer are. A coupon that it refused is left out. */
export type CartQuote = Quote & { gone: QuoteLine[]; couponRefusal?: Failure & { reason?: string } };

/** What decides a price, beside the lines. */
export interface QuoteTerms {
  shippingAddress?: QuoteDestination;
  isCollected?: boolean;
  couponCode?: string;
  /** No other way to pay changes the price. */
  paymentMethod?: 'cod';
  /** The lines are then the sum of theirs. */
  recipients?: unknown[];
}

const EMPTY_QUOTE: CartQuote = {
  items: [],
  subtotal: 0,
  discountTotal: 0,
  deliveryFee: null,
  total: 0,
  grams: 0,
  dispatchDate: '',
  laterDates: [],
  area: null,
  arrival: null,
  hindrances: [],
  gone: [],
};

type Item = Pick<QuoteLine, 'sku' | 'filling' | 'quantity'>;

function itemsOf(lines: QuoteLine[]): Item[] {
  return lines.map(({ sku, filling, productId, variantIndex, weightIndex, quantity }) => ({
    sku,
    filling,
    // A direct checkout may name a pack by its place alone.
    ...(!sku && { productId, variantIndex, weightIndex }),
    quantity,
  }));
}

/** A limit may have changed since a line was stored. A quote for one of each tells today's, and no line passes those. */
async function quoteWithinLimits(items: Item[], terms: QuoteTerms): Promise<Quote> {
  if (terms.recipients) return call('POST /api/quote', terms);
  const quote = (quantityOf: (item: Item, index: number) => number, asked = terms): Promise<Quote> =>
    call('POST /api/quote', {
      items: items.map((item, index) => ({ ...item, quantity: quantityOf(item, index) })),
      ...asked,
    });
  try {
    return await quote(({ quantity }) => quantity);
  } catch (error) {
    if (asCallError(error).failure?.code !== 'OVER_LIMIT') throw error;
    const singles = (await quote(() => 1, {})).items;
    return quote(({ quantity }, index) => Math.min(quantity, singles[index]?.limit ?? quantity));
  }
}

export async function fetchQuote(lines: QuoteLine[], terms: QuoteTerms = {}): Promise<CartQuote> {
  if (lines.length === 0) return EMPTY_QUOTE;
  try {
    return { ...(await quoteWithinLimits(itemsOf(lines), terms)), gone: [] };
  } catch (error) {
    const { failure } = asCallError(error);
    if (terms.couponCode && (failure?.code === 'COUPON_REFUSED' || failure?.code === 'RATE_LIMITED'))
      return { ...(await fetchQuote(lines, { ...terms, couponCode: undefined })), couponRefusal: failure };
    if (failure?.code !== 'UNKNOWN_PACK' || terms.recipients) throw error;
    const gone = (failure.details as UnknownPacks).flatMap(({ index }) => lines[index] ?? []);
    const rest = lines.filter((line) => !gone.includes(line));
    const quote = await fetchQuote(rest, terms);
    return { ...quote, gone: [...gone, ...quote.gone] };
  }
}

export interface QuoteState {
  /** The quote for exactly these lines and terms, once it has come. */
  current: CartQuote | undefined;
  /** That, or while it is on its way the one before, so that the page doesn't jump. */
  shown: CartQuote | undefined;
  error: CallError | undefined;
  mutate(): Promise<unknown>;
}

export function useQuote(lines: CartLine[], terms?: QuoteTerms): QuoteState {
  const key = JSON.stringify(['quote', itemsOf(lines), terms]);
  const { data, error, mutate } = useSWR<{ key: string; quote: CartQuote }, CallError>(
    key,
    async () => ({ key, quote: await fetchQuote(lines, terms) }),
    { keepPreviousData: true },
  );
  const current = data?.key === key ? data.quote : undefined;
  return { current, shown: error ? current : data?.quote, error, mutate: () => mutate() };
}
