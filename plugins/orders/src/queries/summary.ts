import type { OrderFilters, OrderSummary, WaitingOrders } from '@porunai/domain/api/orders/orders';
import { toRupees } from '@porunai/domain/money/paise';
import { ORDER_STATUSES, type OrderStatus } from '@porunai/domain/orders/statuses';
import { countOf, db } from '@porunai/kit/db/database';
import { filterCondition, matchingOrders, ordersInView } from './filters';

/** PostgreSQL gives counts and sums as text. */
export type Figure = number | string | null;

type Waiting = keyof WaitingOrders;

const WAITING = Object.entries({
  toPack: { toDo: 'pack' },
  toPrint: { toDo: 'pack', printed: 'no' },
  toConfirm: { toDo: 'confirm' },
  refundsOwed: { toDo: 'refund' },
  parcelsToSettle: { toDo: 'parcel' },
} satisfies Record<Waiting, OrderFilters>) as [Waiting, OrderFilters][];

/** Among all orders, where each count has a small index of its own. */
export async function waitingOrders(): Promise<WaitingOrders> {
  const counts = {} as WaitingOrders;
  for (const [name, filters] of WAITING) counts[name] = await countOf(matchingOrders(filters));
  return counts;
}

type Summed = 'orders' | 'chosen' | 'sales' | Waiting;
type Group = { status: OrderStatus; serials?: string | null } & Record<Summed, Figure>;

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
  const isNarrowed = Boolean(filters.search || filters.dispatchDate || (filters.date ?? 'all') !== 'all');
  const waiting = isNarrowed ? WAITING : [];
  const groups = (await ordersInView(filters)
    .select(
      'status',
      db().raw('count(*) as orders, count(*) filter (where ?) as chosen', chosen),
      db().raw('sum(sales) as sales'),
      ...waiting.map(([name, own]) =>
        db().raw('count(*) filter (where ?) as ??', [filterCondition(own), name]),
      ),
      ...(filters.search
        ? [db().raw("string_agg(cast(serial as text), ',') filter (where ?) as serials", chosen)]
        : []),
    )
    .groupBy('status')) as unknown as Group[];
  const sum = (figure: Summed, only?: OrderStatus): number =>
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
      ...(isNarrowed
        ? (Object.fromEntries(waiting.map(([name]) => [name, sum(name)])) as WaitingOrders)
        : await waitingOrders()),
    },
  };
}
