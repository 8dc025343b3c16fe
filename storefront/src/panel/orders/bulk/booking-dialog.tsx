import type { OrderBrief, OrderFailure } from '@porunai/domain/api/orders/fulfilment';
import { useId, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '../../../api/client';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { QueryFallback } from '../../../ui/feedback/states';
import { Button } from '../../../ui/forms/button';
import { useToDo } from '../../api/use-to-do';
import { Dialog } from '../../ui/dialogs/dialog';
import { orderCount } from '../text';
import styles from './dialogs.module.css';
import { idsOf } from './documents';
import { LeftOut } from './report-dialog';
import { inBatches } from './report';
import { bulkText } from './text';

interface Props {
  orders: OrderBrief[];
  onChange(changed: OrderBrief[]): Promise<unknown>;
  onClose(): void;
}

/** So that no request takes long. */
const AT_ONCE = 250;
const EVERY_MS = 1000;

/** It shows only what the server says, so it can be closed and opened again at any moment. */
export function BookingDialog({ orders, onChange, onClose }: Props): ReactNode {
  const [ids] = useState(idsOf(orders));
  const [refused, setRefused] = useState<OrderFailure[]>([]);
  const progress = useSWR(['booking', useId()], () => call('POST /api/fulfilment/book/progress', { ids }), {
    refreshInterval: EVERY_MS,
  });
  const { isBusy, error, run } = useAction();
  const toDo = useToDo();
  const { done = [], failures = [], waiting = [], warnings = [] } = progress.data ?? {};
  const booked = done.filter(({ _id }) => !waiting.includes(_id));
  const labelled = booked.filter(({ _id }) => !progress.data?.withoutLabel.includes(_id));
  const toPickUp = booked.filter(({ _id }) => !progress.data?.withoutPickup.includes(_id));
  const leftOut = failures.flatMap((failure) =>
    failure.code === 'NOT_BOOKED' ? (refused.find(({ id }) => id === failure.id) ?? []) : failure,
  );
  const toBook = failures.length + warnings.filter(({ id }) => !waiting.includes(id)).length;

  async function book(): Promise<void> {
    for (let at = 0; at < ids.length; at += AT_ONCE) {
      const answer = await call('POST /api/fulfilment/book', { ids: ids.slice(at, at + AT_ONCE) });
      setRefused((earlier) => [...answer.failures, ...earlier]);
    }
    await progress.mutate();
  }

  /** Packing has begun, as when the shop's own labels are printed, so a buyer can no longer cancel unseen. */
  async function getLabels(): Promise<void> {
    await download('POST /api/fulfilment/book/labels', { ids: idsOf(labelled) });
    const pending = labelled.filter(({ status }) => status === 'pending');
    const moved = await inBatches(
      pending.map(({ _id, status }) => ({ id: _id, expectedStatus: status })),
      (batch) => call('POST /api/fulfilment/status', { orders: batch, status: 'processing' }),
    );
    await Promise.all([onChange(moved.done), progress.mutate()]);
  }

  const getManifest = (): Promise<void> =>
    download('POST /api/fulfilment/book/manifest', { ids: idsOf(toPickUp) });
  const button = (text: string, work: () => Promise<void>, isMain: boolean): ReactNode => (
    <Button variant={isMain ? undefined : 'outline'} aria-disabled={isBusy} onClick={() => run(work)}>
      {text}
    </Button>
  );
  const footer = progress.data && (
    <>
      {toBook > 0 &&
        button(bulkText('courier.book', { orders: orderCount(toBook) }), book, booked.length === 0)}
      {toPickUp.length > 0 && button(bulkText('courier.manifest'), getManifest, false)}
      {labelled.length > 0 && button(bulkText('courier.labels'), getLabels, waiting.length === 0)}
    </>
  );

  function close(): void {
    void Promise.all([onChange([]), toDo.mutate()]);
    onClose();
  }
  return (
    <Dialog
      title={bulkText('courier.title', { courier: toDo.data?.courier ?? '' })}
      footer={footer}
      onClose={close}
    >
      <p>{bulkText('courier.how')}</p>
      {progress.data ? (
        <label className={styles.progress}>
          <strong role="status">
            {bulkText('courier.progress', { done: booked.length, total: ids.length })}
          </strong>
          <progress value={booked.length} max={ids.length} />
        </label>
      ) : (
        <QueryFallback query={progress} />
      )}
      {waiting.length > 0 && !isBusy && <p className="quiet">{bulkText('courier.goesOn')}</p>}
      <ErrorNotice error={error} />
      <LeftOut orders={leftOut} />
      <LeftOut orders={warnings} title={bulkText('courier.warnings', { count: warnings.length })} />
    </Dialog>
  );
}
