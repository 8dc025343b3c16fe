import type { CheckedInput } from '@porunai/domain/api/contract';
import { periodStart } from '@porunai/domain/india-time';
import { now } from '@porunai/kit/clock';
import { countOf } from '@porunai/kit/database';
import { notFound, type Refusal } from '@porunai/kit/refusal';
import type { Caller } from '@porunai/kit/routes';
import { anyContains } from '@porunai/kit/text-search';
import type { Knex } from 'knex';
import { orders, shipments, type OrderRow } from './tables';

const SHOPPER_PAGE = 5;
const ADMIN_PAGE = 20;
const SEARCHED = [
  'id',
  'buyer_name',
  'buyer_phone',
  'buyer_email',
  'recipient_name',
  'recipient_phone',
  'recipient_email',
];

export function orderNotFound(): Refusal {
  return notFound('order.notFound');
}

/** Another shopper's order is answered just like one that doesn't exist. */
export async function findOrder(id: string, caller: Caller): Promise<OrderRow> {
  const order = await orders().where({ id }).first();
  if (!order || (order.account_id !== caller.id && !caller.isAdmin)) throw orderNotFound();
  return order;
}

/** For what only its buyer may do. The admin has calls of their own. */
export function findOwnOrder(id: string, caller: Caller): Promise<OrderRow> {
  return findOrder(id, { ...caller, isAdmin: false });
}

/** The order number is the end of the id, so searching the id finds it too. */
function containing(search: string): Knex.QueryCallback {
  const text = search.replace(/^#/, '');
  const tracked = shipments()
    .select('order_id')
    .where(anyContains(['tracking_number'], text));
  return (query) => query.whereIn('id', tracked).orWhere(anyContains(SEARCHED, text));
}

export async function listOrders(
  { all, status, search, date, toDo, idempotencyKey, page, limit }: CheckedInput<'GET /api/orders'>,
  caller: Caller,
): Promise<{ rows: OrderRow[]; totalOrders: number; totalPages: number }> {
  const everyones = all === 'true' && caller.isAdmin;
  let query = everyones ? orders() : orders().where({ account_id: caller.id });
  if (status && status !== 'all') query = query.where({ status });
  if (date && date !== 'all') query = query.where('created_at', '>=', periodStart(date, now()));
  if (toDo) query = query.where({ to_do: toDo });
  if (idempotencyKey) query = query.where({ idempotency_key: idempotencyKey });
  if (search) query = query.where(containing(search));

  const pageSize = limit ?? (everyones ? ADMIN_PAGE : SHOPPER_PAGE);
  const totalOrders = await countOf(query.clone());
  const rows = await query
    .orderBy('serial', 'desc')
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  return { rows, totalOrders, totalPages: Math.ceil(totalOrders / pageSize) };
}
