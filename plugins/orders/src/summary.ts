import type { OrderFilters, OrderSummary, WaitingOrders } from '@porunai/domain/api/orders';
import { toRupees } from '@porunai/domain/money';
import { ORDER_STATUSES, type OrderStatus } from '@porunai/domain/order-life';
import { countOf, db } from '@porunai/kit/database';
import { chosenBy, IS_SALE, matchingOrders, ordersInView } from './matching';

/** PostgreSQL gives counts and sums as text. */
type Figure = number | string | null;

export async function waitingOrders({ search, date }: OrderFilters = {}): Promise<WaitingOrders> {
  const count = (filters: OrderFilters): Promise<number> =>
    countOf(matchingOrders({ search, date, ...filters }));
  return {
    toPack: await count({ toDo: 'pack' }),
    toPrint: await count({ toDo: 'pack', printed: 'no' }),
    toConfirm: await count({ toDo: 'confirm' }),
    refundsOwed: await count({ toDo: 'refund' }),
  };
}

/** The summary, and how many orders match all the filters, from one pass over the orders. */
export async function summarise(filters: OrderFilters): Promise<{ summary: OrderSummary; matching: number }> {
  const groups = (await ordersInView(filters)
    .select(
      'status',
      db().raw('count(*) as orders'),
      db().raw('count(*) filter (where ?) as chosen', [chosenBy(filters)]),
      db().raw(`sum(total) filter (where ${IS_SALE}) as sales`),
    )
    .groupBy('status')) as unknown as ({ status: OrderStatus } & Record<
    'orders' | 'chosen' | 'sales',
    Figure
  >)[];
  const sum = (figure: 'orders' | 'chosen' | 'sales', only?: OrderStatus): number =>
    groups.reduce((total, group) => total + (!only || group.status === only ? Number(group[figure]) : 0), 0);

  const byStatus = Object.fromEntries(ORDER_STATUSES.map((status) => [status, sum('orders', status)]));
  return {
    matching: sum('chosen'),
    summary: {
      total: sum('orders'),
      byStatus: byStatus as OrderSummary['byStatus'],
      sales: toRupees(sum('sales')),
      ...(await waitingOrders(filters)),
    },
  };
}
