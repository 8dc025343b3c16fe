import type { Input } from '@porunai/domain/api/contract';
import type { Quote } from '@porunai/domain/api/orders/quotes';
import { MAX_ORDER_TOTAL, isWholePaise, toPaise, type Paise } from '@porunai/domain/money/paise';
import { typedNumber } from '@porunai/domain/validation/typed-number';
import type { PackCount } from '@porunai/domain/catalogue/pack';
import { lineKey } from '@porunai/domain/orders/cart';
import { stored } from '../../browser/storage';
import { discountOf } from '../packs/discount-fields';

export type SaleRequest = Input<'POST /api/counter/sales'>;

type Picked = { sku: string; name: string; filling?: PackCount[] };

const BLANK = {
  lines: [] as (Picked & { quantity: number })[],
  ...{ discount: '', discountReason: '', name: '', phone: '', isTamil: false },
  method: 'cash' as SaleRequest['method'],
  ...{ tendered: '', reference: '' },
  /** It lasts until the sale is made or cleared, so no retry can make a second. */
  key: '',
  /** Sent, and not yet answered. */
  sent: null as SaleRequest | null,
};
export type Sale = typeof BLANK;

/** The sale in this tab, so that a reload loses nothing. */
export const storedSale = stored(
  'sessionStorage',
  'counterSale',
  (text): Sale => ({ ...BLANK, ...JSON.parse(text ?? '{}') }),
);

export function changeSale(parts: Partial<Sale>): void {
  storedSale.set(JSON.stringify({ ...storedSale.get(), ...parts }));
}

export function addPack({ sku, name, filling }: Picked, count: number): void {
  const isSame = (line: Picked): boolean => lineKey(line) === lineKey({ sku, filling });
  const { lines } = storedSale.get();
  const added = lines.map((line) => (isSame(line) ? { ...line, quantity: line.quantity + count } : line));
  const isNew = !lines.some(isSame);
  changeSale({ lines: isNew ? [...lines, { sku, name, filling, quantity: count }] : added });
}

/** Below zero while cash is lacking, and undefined if what is typed is no amount. */
export function changeDue({ tendered }: Sale, total: number): Paise | undefined {
  const given = tendered.trim() ? typedNumber(tendered, 'rupees') : total;
  if (given === undefined || !isWholePaise(given) || toPaise(given) > MAX_ORDER_TOTAL) return undefined;
  return toPaise(given) - toPaise(total);
}

export function itemsOf({ lines }: Sale): SaleRequest['items'] {
  return lines.map(({ sku, filling, quantity }) => ({ sku, filling, quantity }));
}

export function requestOf(sale: Sale, totalAmount: number): SaleRequest {
  const { method, name, phone, tendered, reference } = sale;
  return {
    ...{ method, totalAmount, items: itemsOf(sale), discount: discountOf(sale) },
    buyer: { name, phone, language: sale.isTamil ? 'ta' : 'en' },
    ...(method === 'cash' ? { tendered: tendered.trim() || undefined } : { reference }),
  };
}

export function isShort({ madeToOrder, available, quantity }: Quote['items'][number]): boolean {
  return !madeToOrder && available < quantity;
}
