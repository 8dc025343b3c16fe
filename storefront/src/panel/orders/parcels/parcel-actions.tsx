import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { DialogButton } from '../../ui/dialogs/dialog-button';
import type { OutlineProps } from '../order-props';
import styles from '../orders-page.module.css';
import { reportSaved, ReportParcel } from './outcome-forms';
import { parcelText } from './text';
import { TrackingDialog } from './tracking-dialog';

/** What can be done with one of several parcels. An order's only parcel follows its status. */
export function ParcelActions({ parcel, ...props }: OutlineProps & { parcel: OrderParcel }): ReactNode {
  const { error, run } = useAction();
  const which = { id: props.order._id, parcelId: parcel._id };
  if (parcel.decision || (parcel.status !== 'shipped' && parcel.status !== 'delivered')) return null;

  async function markDelivered(): Promise<void> {
    await call('PATCH /api/orders/:id/parcels/:parcelId', { ...which, status: 'delivered' });
    await reportSaved(props);
  }
  return (
    <>
      {parcel.status === 'shipped' && (
        <div className={styles.buttons}>
          <Button
            variant="plain"
            onClick={() => run(() => download('GET /api/orders/:id/parcels/:parcelId/label', which))}
          >
            {parcelText('label')}
          </Button>
          <DialogButton label={parcelText('tracking.open')}>
            {(onClose) => (
              <TrackingDialog
                {...props}
                {...{ parcel, onClose }}
                title={parcelText('tracking.open')}
                submitLabel={parcelText('tracking.save')}
              />
            )}
          </DialogButton>
          <Button variant="plain" onClick={() => run(markDelivered)}>
            {parcelText('delivered')}
          </Button>
        </div>
      )}
      <ErrorNotice error={error} />
      <ReportParcel {...props} parcelId={parcel._id} />
    </>
  );
}
