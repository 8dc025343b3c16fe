import type { Order } from '@porunai/domain/api/orders';
import { doubtAbout, type OrderStatus } from '@porunai/domain/order-life';
import { useState, type FormEvent, type ReactNode } from 'react';
import { call } from '../api/client';
import { useAction } from '../api/use-action';
import { statusOptions } from '../features/orders/order-facts';
import { t } from '../text/t';
import { Button } from '../ui/button';
import { SelectField, TextField } from '../ui/field';
import { Notice } from '../ui/notice';
import { panelText } from './text';

export function StatusForm({
  order,
  onChanged,
}: {
  order: Order;
  onChanged(order: Order): Promise<unknown>;
}): ReactNode {
  const [status, setStatus] = useState(order.status);
  const [trackingNumber, setTrackingNumber] = useState(order.trackingNumber ?? '');
  const { isBusy, error, run } = useAction();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const doubt = doubtAbout(order, status);
    const question =
      doubt && panelText(`doubt.${doubt}`, { number: order.orderNumber, status: t(`status.${status}`) });
    if (question && !window.confirm(question)) return;
    run(async () =>
      onChanged(
        (await call('PATCH /api/orders/:id/status', { id: order._id, status, trackingNumber })).order,
      ),
    );
  }

  return (
    <form className="stack" onSubmit={submit}>
      <SelectField
        label={panelText('order.newStatus')}
        value={status}
        onChange={(event) => setStatus(event.target.value as OrderStatus)}
        options={statusOptions()}
      />
      <TextField
        label={panelText('order.tracking')}
        value={trackingNumber}
        onChange={(event) => setTrackingNumber(event.target.value)}
      />
      {error && <Notice kind="error">{panelText('order.failed', { reason: error.message })}</Notice>}
      <Button type="submit" disabled={isBusy}>
        {panelText('order.update')}
      </Button>
    </form>
  );
}
