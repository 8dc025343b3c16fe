import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import type { Debtor, UnpaidOrder } from '@porunai/domain/api/money/payments';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { groupBy } from '@porunai/domain/group-by';
import { toRupees, type Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { now } from '@porunai/kit/clock';
import { countOf, db, inSnapshot, isoTime } from '@porunai/kit/db/database';
import type { OrderRow } from '../tables';
import { ordersInView, type OrderQuery } from './filters';
import type { Figure } from './summary';

/** A buyer is known by their phone, or else by their e-mail address. */
const BUYER = "coalesce(nullif(buyer_phone, ''), buyer_email, id)";

/** An order whose time to pay is still running is no debt. */
function unpaidOrders(search?: string): OrderQuery {
  return ordersInView({ search }).whereRaw('balance_due > 0').whereNull('hold_until');
}

/** The same rule, for one order. */
export function debtOf(row: OrderRow): Paise {
  return row.hold_until ? 0 : row.balance_due;
}

export function countOverdue(): Promise<number> {
  return countOf(unpaidOrders().where('due_date', '<', indiaDay(now())));
}

export function unpaidOrderOf(row: OrderRow): UnpaidOrder {
  return {
    _id: row.id,
    orderNumber: row.number,
    createdAt: isoTime(row.created_at),
    status: row.status,
    paymentMethod: row.payment_method,
    total: toRupees(row.total),
    balanceDue: toRupees(row.balance_due),
    dueDate: row.due_date ?? undefined,
  };
}

function debtorOf(rows: OrderRow[], today: string): Debtor {
  const latest = rows.at(-1);
  return {
    name: latest?.billing_name ?? latest?.buyer_name ?? '',
    phone: latest?.buyer_phone ?? '',
    balanceDue: toRupees(sumOf(rows, (row) => row.balance_due)),
    overdue: toRupees(sumOf(rows, (row) => (row.due_date && row.due_date < today ? row.balance_due : 0))),
    orders: rows.map(unpaidOrderOf),
  };
}

export function listBalances({
  search,
  page,
  limit,
}: CheckedInput<'GET /api/admin/balances'>): Promise<Answer<'GET /api/admin/balances'>> {
  const today = indiaDay(now());
  return inSnapshot(async () => {
    const [sums] = (await unpaidOrders(search).select(
      db().raw(
        `count(distinct ${BUYER}) as buyers, sum(balance_due) as due, sum(balance_due) filter (where due_date < ?) as overdue`,
        [today],
      ),
    )) as unknown as Record<'buyers' | 'due' | 'overdue', Figure>[];
    const listed = (await unpaidOrders(search)
      .select(db().raw(`${BUYER} as buyer`))
      .groupByRaw(BUYER)
      .orderByRaw("min(coalesce(due_date, '9999')), min(serial)")
      .limit(limit)
      .offset((page - 1) * limit)) as unknown as { buyer: string }[];
    const rows = (await unpaidOrders(search)
      .select('*', db().raw(`${BUYER} as buyer`))
      .whereIn(
        db().raw(BUYER) as unknown as string,
        listed.map(({ buyer }) => buyer),
      )) as unknown as (OrderRow & { buyer: string })[];
    // Asked for this order, SQLite would read every row.
    rows.sort((a, b) => a.serial - b.serial);
    const byBuyer = groupBy(rows, ({ buyer }) => buyer);
    return {
      buyers: listed.map(({ buyer }) => debtorOf(byBuyer.get(buyer) ?? [], today)),
      total: Number(sums?.buyers),
      balanceDue: toRupees(Number(sums?.due)),
      overdue: toRupees(Number(sums?.overdue)),
    };
  });
}
