import type { Quote } from '@porunai/domain/api/orders/quotes';
import { useEffect, useEffectEvent } from 'react';
import useSWR from 'swr';
import { asCallError, call, clientError, type CallError } from '../../api/client';
import { newIdempotencyKey } from '../../api/idempotency-key';
import { discountOf } from '../packs/discount-fields';
import { play } from '../scanning/sounds';
import { isUnanswered, useScans, type Scans } from '../scanning/use-scans';
import { addPack, changeSale, isShort, itemsOf, requestOf, storedSale, type Sale } from './sale';
import { counterText } from './text';

const STOCK_CHECK_MS = 5000;

export interface Counter {
  sale: Sale;
  scans: Scans;
  /** While the next one is on its way it is the one before, and `isSettled` is false. */
  quote: Quote | undefined;
  quoteError: CallError | undefined;
  /** The total on the screen is that of the packs on the screen. */
  isSettled: boolean;
  errorOf(...paths: string[]): string | undefined;
  scan(code: string): void;
  take(total: number): void;
  clear(): void;
}

/** Someone else may be correcting the stock, on another screen. */
function whileShort(quote: Quote | undefined): number {
  return quote?.items.some(isShort) ? STOCK_CHECK_MS : 0;
}

/** A sale waits in line with the scans: it is sent until it is answered, and packs scanned meanwhile go to the next. */
export function useCounter(onSold: (orderId: string) => void): Counter {
  const sale = storedSale.use();
  const scans = useScans();
  const discount = discountOf(sale);
  const wanted = {
    items: itemsOf(sale),
    discount: discount && { ...discount, reason: undefined },
    isCollected: true,
    channel: 'counter',
  };
  const quoted = useSWR<Quote, CallError>(
    sale.lines.length > 0 && ['counter quote', wanted],
    () => call('POST /api/admin/quote', wanted),
    { keepPreviousData: true, refreshInterval: whileShort },
  );

  async function send(): Promise<void> {
    const { sent, key } = storedSale.get();
    if (!sent) return;
    try {
      const { order } = await call('POST /api/counter/sales', sent, { 'Idempotency-Key': key });
      storedSale.set(null);
      play('finished');
      onSold(order._id);
    } catch (error) {
      if (!isUnanswered(asCallError(error))) changeSale({ sent: null });
      void quoted.mutate();
      throw asCallError(error).failure?.code === 'KEY_REUSED'
        ? clientError(counterText('madeBefore'))
        : error;
    }
  }

  // The page was left or reloaded before the answer came.
  const resume = useEffectEvent(() => void (storedSale.get().sent && scans.add(send)));
  useEffect(() => resume(), []);

  const fields = { ...quoted.error?.failure?.fields, ...scans.refusal?.failure?.fields };
  return {
    sale,
    scans,
    quote: quoted.error ? undefined : quoted.data,
    quoteError: quoted.error,
    isSettled: !quoted.isValidating && !scans.isBusy,
    errorOf: (...paths) => paths.map((path) => fields[path]).find(Boolean),
    scan: (code) =>
      scans.add(async () => {
        addPack(await call('GET /api/counter/pack', { code }), 1);
        play('accepted');
      }),
    take(total) {
      const now = storedSale.get();
      if (now.sent || now.lines.length === 0) return;
      changeSale({ sent: requestOf(now, total), key: now.key || newIdempotencyKey() });
      scans.dismiss();
      scans.add(send);
    },
    clear() {
      storedSale.set(null);
      scans.dismiss();
    },
  };
}
