import { MAX_LINES } from '@porunai/domain/pack';
import { stored } from '../../browser/storage';

/** A pack and how many. The rest is only what to show until the server's quote arrives. */
export interface CartLine {
  sku: string;
  quantity: number;
  productId: string;
  slug: string;
  name: string;
  weight: string;
  image: string;
  price: number;
}

/** Navigation state that sends these lines to checkout, and leaves the cart alone. */
export interface DirectCheckout {
  directCheckout: true;
  cartItems: CartLine[];
}

function isLine(value: Partial<CartLine> | null): value is CartLine {
  const texts = [value?.sku, value?.slug, value?.name, value?.weight, value?.image];
  return (
    texts.every((text) => typeof text === 'string') &&
    typeof value?.price === 'number' &&
    Number.isInteger(value.quantity) &&
    Number(value.quantity) > 0
  );
}

const cart = stored('localStorage', 'cartItems', (text): CartLine[] =>
  JSON.parse(text ?? '[]').filter(isLine),
);

export const useCart = cart.use;

function save(lines: CartLine[]): void {
  cart.set(lines.length > 0 ? JSON.stringify(lines) : null);
}

export function setQuantity(sku: string, quantity: number): void {
  save(cart.get().map((line) => (line.sku === sku ? { ...line, quantity } : line)));
}

/** Adds as many as fit under `max`. */
export function addToCart(line: CartLine, max: number): 'added' | 'packFull' | 'cartFull' {
  const lines = cart.get();
  const held = lines.find(({ sku }) => sku === line.sku);
  if (held) {
    if (held.quantity >= max) return 'packFull';
    setQuantity(line.sku, Math.min(max, held.quantity + line.quantity));
  } else {
    if (lines.length >= MAX_LINES) return 'cartFull';
    save([...lines, line]);
  }
  return 'added';
}

export function removeFromCart(skus: string[]): void {
  save(cart.get().filter((line) => !skus.includes(line.sku)));
}

export function emptyCart(): void {
  save([]);
}
