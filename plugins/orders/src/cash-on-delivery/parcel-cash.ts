import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { ApiError } from '@porunai/kit/http/errors';
import type { LoadedOrder } from '../lifecycle/load';
import { isCashWithCourier } from '../lifecycle/summary';
import { shipments, type ShipmentRow } from '../tables';
import { unpaidParcels, type UnpaidParcel } from './unpaid-parcels';

// Which parcel cash came for. Each of these needs the order's lock.

export async function countCashFor(
  { order_id, position }: Pick<ShipmentRow, 'order_id' | 'position'>,
  amount: Paise,
): Promise<void> {
  await shipments().where({ order_id, position }).decrement('cash_to_collect', amount);
}

/** The parcels that a payment may be for. One that is named must owe at least the amount. */
export async function parcelsToPay(
  locked: LoadedOrder,
  { parcelId, amount }: { parcelId?: string; amount?: Paise },
): Promise<UnpaidParcel[]> {
  const unpaid = isCashWithCourier(locked) ? await unpaidParcels(locked.order.id) : [];
  if (!parcelId) return unpaid;
  const named = unpaid.find(({ number, position }) => parcelIdOf(number, position) === parcelId);
  if (named && (amount ?? 0) <= named.owed) return [named];
  const message = named
    ? formatMessage('payment.tooLargeForParcel', { most: formatPaise(named.owed) })
    : formatMessage('payment.notForParcel');
  throw new ApiError(409, named ? 'PAYMENT_TOO_LARGE' : 'NOT_AWAITED', message);
}
