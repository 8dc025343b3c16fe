import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { forUpdate, inTransaction } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { assertReferenceUnused } from '@porunai/payments/service';
import type { Actor } from '../lifecycle/history';
import { isRepeat, type KeyedRequest } from '../lifecycle/idempotency';
import { orderNotFound } from '../queries/orders';
import { orders, type OrderRow } from '../tables';
import { recordPayment } from './payments';

type Transfer = CheckedInput<'POST /api/admin/transfers'>;

/** Orders with an amount of their own come first. The others take what is left, in turn, up to their balance. */
function sharesOf({ amount, orders: named }: Transfer, rows: OrderRow[]): Paise[] {
  let left = Math.max(0, amount - sumOf(named, (one) => one.amount ?? 0));
  const shares = rows.map(({ balance_due, number }, at) => {
    if (balance_due === 0) throw new ApiError(409, 'NOT_AWAITED', formatMessage('transfer.paid', { number }));
    const own = named[at]?.amount;
    const share = own ?? Math.min(left, balance_due);
    if (own === undefined) left -= share;
    return share;
  });
  const shared = sumOf(shares, Number);
  if (shared === amount) return shares;
  const message = formatMessage('transfer.unshared', {
    amount: formatPaise(amount),
    shared: formatPaise(shared),
  });
  throw new ApiError(409, 'TRANSFER_UNSHARED', message, { fields: { amount: message } });
}

/** One bank transfer pays for all of these orders, or for none. */
export function shareTransfer(
  transfer: Transfer,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<OrderRow[]> {
  const ids = transfer.orders.map(({ id }) => id);
  if (new Set(ids).size < ids.length) throw invalid({ orders: 'transfer.twice' });
  return inTransaction(async () => {
    // All of them first, since a payment goes on to lock the invoice numbers.
    const locked = await forUpdate(orders().whereIn('id', ids).orderBy('serial'));
    const rows = ids.flatMap((id) => locked.find((row) => row.id === id) ?? []);
    if (rows.length < ids.length) throw orderNotFound();
    if (await isRepeat(ids[0] ?? '', request)) return rows;

    const { reference } = transfer;
    await assertReferenceUnused(reference, ids);
    const transferId = newId();
    for (const [at, amount] of sharesOf(transfer, rows).entries())
      if (amount > 0)
        rows[at] = await recordPayment(
          ids[at] ?? '',
          { method: 'bank', amount, reference, transferId },
          { actor },
        );
    return rows;
  });
}
