import type { CallError } from '../../api/client';
import { t } from '../../text/t';
import { announce, SECONDS } from './cart-toast';
import { removeLine, setQuantity, type ListedLine } from './cart';

// Changes to a line that the shopper can see, each with its notice.

export function changeQuantity(line: ListedLine, quantity: number): void {
  setQuantity(line, quantity).catch(({ message }: CallError) =>
    announce('error', t('cart.quantityFailed', { message }), SECONDS.list),
  );
}

export function takeOut(line: ListedLine): void {
  removeLine(line).then(
    () => announce('success', t('cart.removed', { name: line.name }), SECONDS.list),
    ({ message }: CallError) => announce('error', t('cart.removeFailed', { message }), SECONDS.list),
  );
}
