import { isInTheShop } from '@porunai/domain/orders/packing';
import { useState, type ReactNode } from 'react';
import { call, type CallError } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { useCan } from '../../api/use-can';
import { dayInFull } from '../dispatch-days';
import { DispatchField } from '../dispatch-field';
import type { OutlineProps } from '../order-props';
import { ordersText } from '../text';

export function DispatchForm({ order, report }: OutlineProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const { error, run } = useAction();
  const can = useCan();
  if (!isInTheShop(order)) return null;

  async function save(dispatchDate: string): Promise<void> {
    const moved = { id: order._id, dispatchDate };
    await call('PUT /api/orders/:id/dispatch-date', moved).catch((refusal: CallError) => {
      if (refusal.failure?.code !== 'NOT_DELIVERABLE' || !can('orders.manage')) throw refusal;
      if (!confirm(ordersText('dispatch.anyway', { reason: refusal.message }))) throw refusal;
      return call('PUT /api/orders/:id/dispatch-date', { ...moved, despiteLimits: true });
    });
    await report(
      'success',
      ordersText('dispatch.saved', { number: order.orderNumber, day: dayInFull(dispatchDate) }),
    );
    setTyped(undefined);
  }
  return (
    <>
      <DispatchField
        typed={typed}
        usual={order.dispatchDate}
        isCollected={Boolean(order.isCollected)}
        error={error?.message}
        onChange={setTyped}
      />
      {typed && typed !== order.dispatchDate && (
        <Button variant="outline" onClick={() => run(() => save(typed))}>
          {ordersText('dispatch.save')}
        </Button>
      )}
    </>
  );
}
