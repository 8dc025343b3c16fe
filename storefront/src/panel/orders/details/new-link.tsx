import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import type { OrderProps } from '../order-props';
import { detailsText } from './text';

export function NewLink({ order, report }: OrderProps): ReactNode {
  const { error, run } = useAction();
  const { link, linkEndsAt, hasLinkEnded, orderNumber: number } = order;
  if (!link) return null;

  async function send(): Promise<void> {
    if (!confirm(detailsText('link.confirm', { number }))) return;
    await call('POST /api/orders/:id/link', { id: order._id });
    await report('success', detailsText('link.sent', { number }));
  }
  return (
    <>
      {linkEndsAt && (
        <p className="quiet">
          {detailsText(hasLinkEnded ? 'link.ended' : 'link.ends', { time: formatIndiaTime(linkEndsAt) })}
        </p>
      )}
      <div>
        <Button variant="plain" onClick={() => run(send)}>
          {detailsText('link.send')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
