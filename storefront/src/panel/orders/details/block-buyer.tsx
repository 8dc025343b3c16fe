import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { usePrivateQuery } from '../../../api/use-call';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { blockText, changeBlock } from '../../ui/change-block';
import type { OrderProps } from '../order-props';

export function BlockBuyer({ order: { _id: id, userId: buyer }, report }: OrderProps): ReactNode {
  const { error, run } = useAction();
  const { data, mutate } = usePrivateQuery('GET /api/orders/:id/buyer/block', { id });
  if (!buyer.phone && !buyer.email) return null;

  async function toggle(): Promise<void> {
    const isBlocked = !data?.isBlocked;
    const done = await changeBlock(buyer.name, isBlocked, () =>
      call('PUT /api/orders/:id/buyer/block', { id, isBlocked }),
    );
    if (done) await Promise.all([mutate(), report('success', done)]);
  }
  return (
    <>
      {data?.isBlocked && <Notice kind="info">{blockText('isBlocked')}</Notice>}
      <div>
        <Button variant="plain" onClick={() => run(toggle)}>
          {blockText(data?.isBlocked ? 'unblockBuyer' : 'blockBuyer')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
