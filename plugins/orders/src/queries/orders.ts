import { phoneOf } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { OrderFilters, OrderSummary } from '@porunai/domain/api/orders/orders';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { can } from '@porunai/domain/staff/roles';
import { countOf, inReport } from '@porunai/kit/db/database';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { withoutPermissions } from '@porunai/kit/http/permissions';
import type { Caller } from '@porunai/kit/http/routes';
import { matchingOrders, withOrderOfInvoice, type OrderQuery } from './filters';
import { hasLinkEnded } from './links';
import { summarise } from './summary';
import { orders, type OrderRow } from '../tables';

const SHOPPER_PAGE = 5;
const ADMIN_PAGE = 20;

export function orderNotFound(): ApiError {
  return notFound('order.notFound');
}

/** Those that an account placed, and those that the admin entered for the phone that it has proved. Never a guest's. */
export function ownedBy({ id, phone }: Pick<Caller, 'id' | 'phone'>): (query: OrderQuery) => void {
  return (query) => {
    void query.where({ account_id: id });
    if (phone)
      void query.orWhere((entered) =>
        entered.where({ account_id: null, buyer_phone: phone }).whereNot({ channel: 'web' }),
      );
  };
}

/** Another shopper's order is answered just like one that doesn't exist. */
export async function findOrder(id: string, caller: Caller): Promise<OrderRow> {
  const query = orders().where({ id });
  const { link } = caller;
  if (link) void query.where({ link_version: link.version }).where('id', link.orderId);
  const order = await (can(caller, 'orders.read') || link ? query : query.where(ownedBy(caller))).first();
  if (!order) throw orderNotFound();
  if (link && hasLinkEnded(order)) throw new ApiError(410, 'LINK_ENDED', formatMessage('order.linkEnded'));
  return order;
}

/** For what only its buyer may do. The admin has calls of their own. */
export function findOwnOrder(id: string, caller: Caller): Promise<OrderRow> {
  return findOrder(id, withoutPermissions(caller));
}

/** Confirmed, or with a bank reference to check, and not yet delivered. */
export async function countOpenOrders(accountId: string): Promise<number> {
  const owner = { id: accountId, phone: await phoneOf(accountId) };
  return countOf(
    orders()
      .where(ownedBy(owner))
      .whereNotIn('status', ['cancelled', 'delivered'])
      .whereRaw('(sales > 0 or to_confirm)'),
  );
}

interface Page {
  rows: OrderRow[];
  totalOrders: number;
  summary?: OrderSummary;
}

/** Only serials, which an index can give without reading the rows that a deep page skips. */
function serialsOf(query: OrderQuery, offset: number, size: number): Promise<number[]> {
  return query.orderBy('serial', 'desc').limit(size).offset(offset).pluck('serial');
}

function rowsOf(serials: number[]): Promise<OrderRow[]> {
  return orders().whereIn('serial', serials).orderBy('serial', 'desc');
}

function everyonesPage(filters: OrderFilters, offset: number, size: number): Promise<Page> {
  return inReport(async () => {
    const { summary, matching, newestFirst } = await summarise(filters);
    const serials = newestFirst
      ? [...newestFirst.subarray(offset, offset + size)]
      : await serialsOf(matchingOrders(filters), offset, size);
    return { rows: await rowsOf(serials), totalOrders: matching, summary };
  });
}

export async function listOrders(
  { all, idempotencyKey, page, limit, ...asked }: CheckedInput<'GET /api/orders'>,
  caller: Caller,
): Promise<Page & { totalPages: number }> {
  const filters = await withOrderOfInvoice(asked);
  const everyones = all === 'true' && can(caller, 'orders.read');
  const size = limit ?? (everyones ? ADMIN_PAGE : SHOPPER_PAGE);
  const offset = (page - 1) * size;
  const some = (): OrderQuery =>
    matchingOrders(filters)
      .where(everyones ? {} : ownedBy(caller))
      .where(idempotencyKey ? { idempotency_key: idempotencyKey } : {});
  const found: Page =
    everyones && !idempotencyKey
      ? await everyonesPage(filters, offset, size)
      : {
          rows: await some().orderBy('serial', 'desc').limit(size).offset(offset),
          totalOrders: await countOf(some()),
        };
  const summary =
    found.summary && !can(caller, 'reports.read') ? { ...found.summary, sales: undefined } : found.summary;
  return { ...found, summary, totalPages: Math.ceil(found.totalOrders / size) };
}
