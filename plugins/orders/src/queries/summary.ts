import type { OrderFilters, OrderSummary, WaitingOrders } from '@porunai/domain/api/orders/orders';
import { toRupees } from '@porunai/domain/money/paise';
import { ORDER_STATUSES, type OrderStatus } from '@porunai/domain/orders/statuses';
import { countOf, db } from '@porunai/kit/db/database';
import { filterCondition, matchingOrders, ordersInView } from './filters';

/** PostgreSQL gives counts and sums as text. */
export type Figure = number | string | null;

export async function waitingOrders({
  search,
  date,
  dispatchDate,
}: OrderFilters = {}): Promise<WaitingOrders> {
  const count = (filters: OrderFilters): Promise<number> =>
    countOf(matchingOrders({ search, date, dispatchDate, ...filters }));
  return {
    toPack: await count({ toDo: 'pack' }),
    toPrint: await count({ toDo: 'pack', printed: 'no' }),
    toConfirm: await count({ toDo: 'confirm' }),
    refundsOwed: await count({ toDo: 'refund' }),
    parcelsToSettle: await count({ toDo: 'parcel' }),
  };
}

type Group = { status: OrderStatus; serials?: string | null } & Record<'orders' | 'chosen' | 'sales', Figure>;

export interface ListSummary {
  summary: OrderSummary;
  /** How many orders match all the filters. */
  matching: number;
  /** After a search, which ones: finding them for the page would read every order's text a second time. */
  newestFirst?: Int32Array;
}

/** One pass over the orders in view. Nothing is counted ahead, so checkouts wait for no shared counter. */
export async function summarise(filters: OrderFilters): Promise<ListSummary> {
  const chosen = [filterCondition(filters)];
  const groups = (await ordersInView(filters)
    .select(
      'status',
      db().raw('count(*) as orders, count(*) filter (where ?) as chosen', chosen),
      db().raw('sum(sales) as sales'),
      ...(filters.search
        ? [db().raw("string_agg(cast(serial as text), ',') filter (where ?) as serials", chosen)]
        : []),
    )
    .groupBy('status')) as unknown as Group[];
  const sum = (figure: 'orders' | 'chosen' | 'sales', only?: OrderStatus): number =>
    groups.reduce((total, group) => total + (!only || group.status === only ? Number(group[figure]) : 0), 0);

  const byStatus = Object.fromEntries(ORDER_STATUSES.map((status) => [status, sum('orders', status)]));
  const serials: number[] = JSON.parse(`[${groups.flatMap((group) => group.serials ?? [])}]`);
  return {
    matching: sum('chosen'),
    newestFirst: filters.search ? new Int32Array(serials).sort().reverse() : undefined,
    summary: {
      total: sum('orders'),
      byStatus: byStatus as OrderSummary['byStatus'],
      sales: toRupees(sum('sales')),
      ...(await waitingOrders(filters)),
    },
  };
}
