import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { buttonClass } from '../../../ui/forms/button';

export function TrackingLine({
  of: { trackingNumber, courier, trackingUrl, courierStatus },
}: {
  of: OrderOutline | OrderParcel;
}): ReactNode {
  if (!trackingNumber) return null;
  return (
    <div>
      <p>
        <strong>{t('order.tracking', { number: trackingNumber })}</strong> {courier && `· ${courier}`}
      </p>
      {courierStatus && <p>{t(`order.courier.${courierStatus}`)}</p>}
      {trackingUrl && (
        <a className={buttonClass('plain')} href={trackingUrl} target="_blank" rel="noreferrer">
          {t('order.track')}
        </a>
      )}
    </div>
  );
}
