import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { isInTheShop } from '@porunai/domain/orders/packing';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { ErrorNotice, StillNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { useCan } from '../../api/use-can';
import { today } from '../dispatch-days';
import type { OutlineProps } from '../order-props';
import { batchesText } from './text';

/** For whoever is about to ship it. */
export function depotWarningOf(order: OrderOutline): string | undefined {
  return isInTheShop(order) ? order.warnings?.findLast(({ code }) => code === 'DEPOT')?.message : undefined;
}

export function OrderWarnings({ order, report }: OutlineProps): ReactNode {
  const { error, run } = useAction();
  const can = useCan();
  // Before its day, what would happen if it left today is no news. "Batches to take" tells of a recall.
  const isAhead = isInTheShop(order) && (order.dispatchDate ?? '') > today();
  const shown = (order.warnings ?? []).filter(
    ({ code }) => code !== 'BATCH_RECALLED' && !(code === 'DEPOT' && isAhead),
  );
  const isBarred = shown.some(({ code }) => code === 'PAST_BEST_BEFORE');

  async function allow(): Promise<void> {
    if (!confirm(batchesText('confirmAnyway'))) return;
    await call('POST /api/orders/:id/send-anyway', { id: order._id });
    await report('success', batchesText('allowed', { number: order.orderNumber }));
  }
  return (
    <>
      {shown.map(({ code, message }) => (
        <StillNotice key={message} kind={code === 'PAST_BEST_BEFORE' ? 'error' : 'info'}>
          {message}
        </StillNotice>
      ))}
      {isBarred && can('orders.manage') && (
        <Button variant="outline" onClick={() => run(allow)}>
          {batchesText('anyway')}
        </Button>
      )}
      <ErrorNotice error={error} />
    </>
  );
}
