import type { ReactNode } from 'react';
import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { Address } from '@porunai/domain/delivery/address';
import { formatRupees } from '@porunai/domain/money/paise';
import { confirmationFor } from '@porunai/domain/orders/statuses';
import { call, type CallError } from '../../../api/client';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { hasAmounts } from '../../../features/orders/outline';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { useCan } from '../../api/use-can';
import { useRequestKey } from '../../api/use-request-key';
import { DialogButton } from '../../ui/dialogs/dialog-button';
import { ChangeDialog } from '../changes/change-dialog';
import { changesText } from '../changes/text';
import type { OutlineProps } from '../order-props';
import { ParcelActions } from '../parcels/parcel-actions';
import { parcelText } from '../parcels/text';
import { TrackingDialog } from '../parcels/tracking-dialog';
import { ordersText } from '../text';
import { RecipientDialog } from './recipient-dialog';
import { manyText } from './text';
import styles from '../orders-page.module.css';

type Props = OutlineProps & { parcel: OrderParcel };

function ShipDialog(props: Props & { onClose(): void }): ReactNode {
  const { order, parcel } = props;
  const doubt = confirmationFor(
    { ...order, isBookedAhead: order.isBookedAhead ?? parcel.dispatchDate !== order.dispatchDate },
    'shipped',
  );
  return (
    <TrackingDialog
      {...props}
      status="shipped"
      title={manyText('ship.title', { name: parcel.shippingAddress?.name ?? '' })}
      submitLabel={manyText('ship.submit')}
    >
      {(doubt === 'unpaid' || doubt === 'early') && (
        <Notice kind="info">{parcelText(`send.${doubt}`)}</Notice>
      )}
    </TrackingDialog>
  );
}

/** For a parcel that was marked as shipped by mistake. */
function TakeBack({ order, report, parcel }: Props): ReactNode {
  const { error, run } = useAction();
  const isOut = parcel.status === 'shipped' || parcel.status === 'delivered';
  if (!isOut || parcel.courierStatus || order.status === 'cancelled') return null;

  async function takeBack(): Promise<void> {
    if (!confirm(manyText('back.confirm', { name: parcel.shippingAddress?.name ?? '' }))) return;
    await call('PATCH /api/orders/:id/parcels/:parcelId', {
      id: order._id,
      parcelId: parcel._id,
      status: 'pending',
    });
    await report('success', manyText('back.done', { parcel: parcel._id }));
  }
  return (
    <div>
      <Button variant="plain" onClick={() => run(takeBack)}>
        {manyText('back')}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}

/** What can be done with one recipient's parcel alone. */
export function RecipientActions(props: Props): ReactNode {
  const { order, report, parcel } = props;
  const can = useCan();
  const { error, run } = useAction();
  const withKey = useRequestKey();
  if (parcel.status !== 'pending')
    return (
      can('orders.ship') && (
        <>
          <ParcelActions {...props} />
          <TakeBack {...props} />
        </>
      )
    );
  const which = { id: order._id, parcelId: parcel._id };

  async function correct(change: { shippingAddress: Address; giftNote: string }): Promise<void> {
    const send = (despiteLimits?: true): Promise<{ order: Order }> =>
      call('PUT /api/orders/:id/parcels/:parcelId/recipient', { ...which, ...change, despiteLimits });
    const saved = await send().catch((refusal: CallError) => {
      const isLimit = ['NOT_DELIVERABLE', 'PIN_MISMATCH'].includes(refusal.failure?.code ?? '');
      if (
        !isLimit ||
        !can('orders.manage') ||
        !confirm(ordersText('address.anyway', { reason: refusal.message }))
      )
        throw refusal;
      return send(true);
    });
    await report(
      'success',
      manyText('correct.done', { parcel: parcel._id, total: formatRupees(saved.order.total) }),
    );
  }

  async function cancel(): Promise<void> {
    if (!confirm(manyText('cancel.confirm', { name: parcel.shippingAddress?.name ?? '' }))) return;
    await withKey((key) => call('POST /api/orders/:id/parcels/:parcelId/cancel', which, key));
    await report('success', manyText('cancel.done', { parcel: parcel._id }));
  }

  return (
    <>
      <div className={styles.buttons}>
        {can('orders.ship') && (
          <>
            <Button
              variant="plain"
              onClick={() => run(() => download('GET /api/orders/:id/parcels/:parcelId/label', which))}
            >
              {parcelText('label')}
            </Button>
            <DialogButton label={manyText('ship')}>
              {(onClose) => <ShipDialog {...props} onClose={onClose} />}
            </DialogButton>
          </>
        )}
        {can('orders.create') && (
          <DialogButton label={manyText('correct')}>
            {(onClose) => (
              <RecipientDialog from={parcel} save={correct} onClose={onClose}>
                <p className="quiet">{manyText('correct.effects')}</p>
              </RecipientDialog>
            )}
          </DialogButton>
        )}
        {can('orders.create') && hasAmounts(order) && (
          <DialogButton label={changesText('change.open')}>
            {(onClose) => <ChangeDialog {...{ order, parcel, report, onClose }} />}
          </DialogButton>
        )}
        {can('payments.refund') && (
          <Button variant="plain" onClick={() => run(cancel)}>
            {manyText('cancel')}
          </Button>
        )}
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
