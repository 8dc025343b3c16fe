import type { Order } from '@porunai/domain/api/orders/order';
import type { ReactNode } from 'react';
import { setQueryData } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { OrderForm } from './order-form';
import { PlacedOrder } from './placed-order';
import { useToDo } from '../api/use-to-do';

export default function NewOrderPage(): ReactNode {
  const { query, change } = useQueryParams();
  const toDo = useToDo();
  const placed = query.get('placed');

  function show(order: Order): void {
    setQueryData('GET /api/orders/:id', { id: order._id }, { order });
    void toDo.mutate();
    change({ placed: order._id });
    window.scrollTo(0, 0);
  }
  return placed ? <PlacedOrder id={placed} /> : <OrderForm onPlaced={show} />;
}
