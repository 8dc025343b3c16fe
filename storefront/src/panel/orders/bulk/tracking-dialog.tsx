import { useId, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { useDebounced } from '../../../browser/use-debounced';
import { Button } from '../../../ui/forms/button';
import { TextArea } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { Dialog } from '../../ui/dialogs/dialog';
import { afterShipping } from './documents';
import { inBatches, type Report } from './report';
import { orderCount, ordersText } from '../text';
import { Checkbox } from '../../ui/checkbox';
import { TrackingPreview } from './tracking-preview';
import { useCourier } from '../use-courier';
import { useCan } from '../../api/use-can';
import { manyText } from '../recipients/text';

const TYPING_PAUSE_MS = 300;

export function TrackingDialog({
  finish,
  onClose,
}: {
  finish(report: Report): Promise<void>;
  onClose(): void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const text = useDebounced(typed, TYPING_PAUSE_MS);
  const dialogId = useId();
  const preview = useSWR(
    text.trim() ? ['tracking', dialogId, text] : null,
    async () => ({ ...(await call('POST /api/fulfilment/tracking/preview', { text })), text }),
    { keepPreviousData: true },
  );
  const [ship, setShip] = useState(true);
  const [isConfirmed, setConfirmed] = useState(false);
  const { isBusy, error, run } = useAction();
  const [courierFields, courier] = useCourier(error);
  const can = useCan();

  const lines = typed.trim() && !preview.error ? preview.data?.lines : undefined;
  const doubtful = ship ? (lines ?? []).filter(({ needsConfirmation }) => needsConfirmation) : [];
  const heldBack = isConfirmed ? [] : doubtful;
  const usable = (lines ?? []).flatMap((line) => {
    const { verdict, order, trackingNumber } = line;
    const isUsable = (verdict === 'ready' || verdict === 'check') && !heldBack.includes(line);
    return order && isUsable
      ? { id: order.id, parcelId: order.parcelId, trackingNumber, isConfirmed: doubtful.includes(line) }
      : [];
  });

  async function submit(): Promise<void> {
    const {
      done: steps,
      failures,
      warnings,
    } = await inBatches(usable, (orders) => call('POST /api/fulfilment/tracking', { orders, courier, ship }));
    // An order for many recipients can be in several batches.
    const done = [...new Map(steps.map((order) => [order._id, order])).values()];
    const unread = (lines ?? [])
      .filter((line) => line.verdict === 'fault' || heldBack.includes(line))
      .map(({ line, orderNumber, remark = '' }) => ({
        id: orderNumber,
        orderNumber,
        code: 'UNREAD',
        message: `${ordersText('paste.row', { line })}: ${remark}`,
      }));
    await finish({
      success:
        done.length > 0
          ? ordersText(ship ? 'paste.shipped' : 'paste.saved', { orders: orderCount(done.length) })
          : undefined,
      leftOut: [...failures, ...unread],
      warnings: ship ? warnings : [],
      changed: done,
      isLastStep: ship,
      next: ship && can('orders.readAmounts') ? afterShipping(done) : undefined,
    });
  }

  const footer = (
    <Button
      disabled={usable.length === 0 || preview.data?.text !== typed}
      aria-disabled={isBusy}
      onClick={() => run(submit)}
    >
      {ordersText(ship ? 'paste.saveAndShip' : 'paste.save', {
        orders: usable.some(({ parcelId }) => parcelId)
          ? manyText('parcels', { count: usable.length })
          : orderCount(usable.length),
      })}
    </Button>
  );
  return (
    <Dialog title={ordersText('paste.title')} {...{ footer, onClose }}>
      <TextArea
        label={ordersText('paste.label')}
        hint={ordersText('paste.hint')}
        error={(preview.error as CallError | undefined)?.message}
        rows={4}
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {courierFields}
      <Checkbox checked={ship} onChange={setShip}>
        {ordersText('paste.ship')}
      </Checkbox>
      {doubtful.length > 0 && (
        <Checkbox checked={isConfirmed} onChange={setConfirmed}>
          {ordersText('paste.early', { orders: orderCount(doubtful.length) })}
        </Checkbox>
      )}
      {error && !error.failure?.fields && <Notice kind="error">{error.message}</Notice>}
      {lines && <TrackingPreview lines={lines} />}
    </Dialog>
  );
}
