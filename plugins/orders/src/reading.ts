import type { CheckedInput } from '@porunai/domain/api/contract';
import type { OrderSummary } from '@porunai/domain/api/orders';
import { countOf } from '@porunai/kit/database';
import { notFound, type Refusal } from '@porunai/kit/refusal';
import type { Caller } from '@porunai/kit/routes';
import { matchingOrders } from './matching';
import { summarise } from './summary';
import { orders, type OrderRow } from './tables';

const SHOPPER_PAGE = 5;
const ADMIN_PAGE = 20;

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

export async function listOrders(
  { all, idempotencyKey, page, limit, ...filters }: CheckedInput<'GET /api/orders'>,
  caller: Caller,
): Promise<{ rows: OrderRow[]; totalOrders: number; totalPages: number; summary?: OrderSummary }> {
  const everyones = all === 'true' && caller.isAdmin;
  let query = matchingOrders(filters);
  if (!everyones) query = query.where({ account_id: caller.id });
  if (idempotencyKey) query = query.where({ idempotency_key: idempotencyKey });

  const figures = everyones && !idempotencyKey ? await summarise(filters) : undefined;
  const totalOrders = figures?.matching ?? (await countOf(query.clone()));
  const pageSize = limit ?? (everyones ? ADMIN_PAGE : SHOPPER_PAGE);
  const rows = await query
    .orderBy('serial', 'desc')
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  return { rows, totalOrders, totalPages: Math.ceil(totalOrders / pageSize), summary: figures?.summary };
}
