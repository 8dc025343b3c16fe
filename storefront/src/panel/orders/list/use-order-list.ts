import type { OutlineAnswer } from '@porunai/domain/api/contract';
import type { OrderBrief } from '@porunai/domain/api/orders/fulfilment';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import type { OrderSummary } from '@porunai/domain/api/orders/orders';
import { MAX_SELECTED } from '@porunai/domain/orders/packing';
import { useState } from 'react';
import useSWR from 'swr';
import { call, clientError, type CallError } from '../../../api/client';
import { authToken, updateUser } from '../../../api/session';
import { ordersText } from '../text';
import type { Filters } from './list-query';

const REFRESH_MS = 15_000;

/** Its orders are whole for whoever may see their amounts. */
export interface OrderListData extends OutlineAnswer<'GET /api/orders'> {
  /** Every order that matches, on whichever page, as it was when this list was read. Null if there are too many. */
  matching: OrderBrief[] | null;
}

export interface OrderList {
  listed: OrderListData | undefined;
  /** It stays while another view loads, so that the cards don't blink. */
  summary: OrderSummary | undefined;
  error: CallError | undefined;
  /** The orders whose rows are open. They stay in the list, even if new ones push them off its page. */
  opened: Set<string>;
  /** Reads the list again. The order that was just worked on may leave it. */
  refresh(workedOn?: string): Promise<unknown>;
}

export function briefOf(order: OrderOutline): OrderBrief {
  return { ...order, isLabelStale: order.packing?.isLabelStale ?? false };
}

/** The browser took its user for the admin. Once it learns otherwise, the panel's guard denies access. */
async function verifyIfForbidden(error: CallError): Promise<never> {
  if (error.status !== 403) throw error;
  const { user } = await call('POST /api/verify-token', { token: authToken.get() ?? '' }).catch(() =>
    Promise.reject(clientError(ordersText('list.unverified'))),
  );
  updateUser(user);
  throw error;
}

async function read(
  filters: Filters,
  page: number,
  limit: number,
  kept: () => string[],
): Promise<OrderListData> {
  const list = await call('GET /api/orders', { all: 'true', ...filters, page, limit }).catch(
    verifyIfForbidden,
  );
  const { totalOrders } = list.pagination;
  let matching = totalOrders === list.orders.length ? list.orders.map(briefOf) : null;
  if (!matching && totalOrders <= MAX_SELECTED)
    matching = (await call('GET /api/fulfilment/matching', filters)).orders;

  const gone = kept().filter((id) => !list.orders.some(({ _id }) => _id === id));
  const pinned = await Promise.all(gone.map(async (id) => (await call('GET /api/orders/:id', { id })).order));
  const orders = [...list.orders, ...pinned].sort((one, other) =>
    other.createdAt.localeCompare(one.createdAt),
  );
  return { ...list, orders, matching };
}

export function useOrderList(filters: Filters, page: number, limit: number): OrderList {
  const [rows] = useState({ opened: new Set<string>(), released: new Set<string | undefined>() });
  const view = JSON.stringify([filters, page, limit]);
  const kept = (): string[] => [...rows.opened].filter((id) => !rows.released.has(id));
  const { data, error, mutate } = useSWR<OrderListData & { view: string }, CallError>(
    ['order list', view, authToken.use()],
    async () => ({ ...(await read(filters, page, limit, kept)), view }),
    { refreshInterval: REFRESH_MS, keepPreviousData: true },
  );
  return {
    listed: data?.view === view ? data : undefined,
    summary: data?.summary,
    error,
    opened: rows.opened,
    refresh(workedOn) {
      rows.released.add(workedOn);
      return mutate().finally(() => rows.released.delete(workedOn));
    },
  };
}
