import type { Order } from '@porunai/domain/api/orders/order';
import { createContext, use } from 'react';
import { useSearchParams } from 'react-router-dom';
import { bearerHeader } from '../../api/client';
import { setQueryData, usePrivateQuery, type QueryResult } from '../../api/use-call';
import { hasAmounts } from './outline';

/** The token of the private link that an order's page was opened by. Without one, the session's is used. */
export const LinkToken = createContext<string | undefined>(undefined);

interface OrderAccess {
  isByLink: boolean;
  /** For every call about the order. */
  headers: Record<string, string>;
  /** Puts the order that a call answered with on its page. */
  showOrder(answer: { order: Order }): void;
}

export function useOrderAccess(): OrderAccess {
  const token = use(LinkToken);
  return {
    isByLink: token !== undefined,
    headers: bearerHeader(token),
    showOrder: ({ order }) => setQueryData('GET /api/orders/:id', { id: order._id }, { order }, token),
  };
}

/** How it went, for a buyer whom Razorpay's callback has led back to this page. */
export function useGatewayReturn(): 'made' | 'failed' | undefined {
  const outcome = useSearchParams()[0].get('payment');
  return outcome === 'made' || outcome === 'failed' ? outcome : undefined;
}

/** A payment or a refund can go through with no word from this browser. */
function whileMoneyMoves(order: Order | undefined): number {
  if (order?.holdUntil || order?.refunds.some(({ status }) => status === 'sending')) return 4000;
  return order &&
    ((order.paidAmount === 0 && order.total > 0) || order.balanceDue > 0) &&
    order.paymentProvider !== 'cod'
    ? 15_000
    : 0;
}

export function useOrder(id: string): Pick<QueryResult<'GET /api/orders/:id'>, 'data' | 'error' | 'mutate'> {
  const token = use(LinkToken);
  const result = usePrivateQuery('GET /api/orders/:id', { id }, { token });
  const data = result.data && !hasAmounts(result.data.order) ? null : result.data;
  // A second query for the same answer, since a function as the interval is not asked again once it has said 0.
  usePrivateQuery(
    'GET /api/orders/:id',
    { id },
    { token, refreshInterval: whileMoneyMoves(data?.order), revalidateOnMount: false },
  );
  return { data, error: result.error, mutate: result.mutate };
}
