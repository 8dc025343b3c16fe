import { formatMessage } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import { secondsFromNow } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import type { ProviderTerms } from '@porunai/payments/service';
import type { OrderQuery } from '../queries/filters';
import { lines, orders, type LineRow, type OrderRow } from '../tables';
import { isGuestOrder } from './guests';
import { assertNetworkLimit } from './network-limit';

/** How many orders above the limit a buyer may leave unpaid in a day. Placed again and again, one would hold its stock for ever. */
const LARGE_ORDERS_DROPPED = 3;

/** Those of an account that they have deleted count too. */
function ordersOfBuyer({ account_id, buyer_key }: OrderRow): OrderQuery {
  return orders().where((own) => (account_id ? own.where({ account_id }) : own).orWhere({ buyer_key }));
}

function packsIn(rows: LineRow[]): number {
  return sumOf(rows, ({ quantity, removed }) => quantity - removed);
}

async function keepsDroppingLargeOrders(order: OrderRow, limit: number): Promise<boolean> {
  const dropped = ordersOfBuyer(order)
    .where({ status: 'cancelled' })
    .whereIn('payment_status', ['awaiting', 'expired'])
    .where('created_at', '>', secondsFromNow(-86_400));
  const large = await lines()
    .whereIn('order_id', dropped.select('id'))
    .groupBy('order_id')
    .havingRaw('sum(quantity) > ?', [limit])
    .select('order_id');
  return large.length >= LARGE_ORDERS_DROPPED;
}

/**
 * Call with the new order written and its buyer's account locked. One order alone may be larger than the limit
 * if it is paid through a gateway: only money stops that hold, while any twelve digits stop a direct UPI one. A guest's may not.
 */
export async function assertUnpaidLimit(
  order: OrderRow,
  { hasGateway }: ProviderTerms,
  address: string,
): Promise<void> {
  const unpaid = ordersOfBuyer(order)
    .where({ payment_status: 'awaiting' })
    .whereNotIn('status', ['cancelled', 'delivered']);
  const held = await lines().whereIn('order_id', unpaid.select('id'));
  const [ofBuyer, ofOrder] = [packsIn(held), packsIn(held.filter((line) => line.order_id === order.id))];
  const limit = settings().maxUnpaidPacks;
  const isGuest = isGuestOrder(order);
  const isAlone = hasGateway && !isGuest && ofBuyer === ofOrder;
  if (ofBuyer > limit && (!isAlone || (await keepsDroppingLargeOrders(order, limit))))
    throw new ApiError(409, 'UNPAID_LIMIT', formatMessage('order.unpaidLimit', { limit }));

  const hasPaidBefore = async (): Promise<boolean> =>
    Boolean(
      await ordersOfBuyer(order)
        .where({ payment_status: 'paid' })
        .where('total', '>', 0)
        .whereNot({ status: 'cancelled' })
        .first('id'),
    );
  await assertNetworkLimit({ orderId: order.id, address, ofBuyer, ofOrder, isGuest }, hasPaidBefore);
}
