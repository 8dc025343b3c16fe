import type { ParcelOnTable } from '@porunai/domain/api/orders/packing-table';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import type { Packing } from '../fulfilment/label-content';
import { statusSummaryOf } from '../lifecycle/summary';
import { packsIn } from './contents';
import type { ClaimRow } from './tables';

export function checkedIn(claim: ClaimRow): Map<string, number> {
  return new Map(JSON.parse(claim.checked));
}

export function serveParcel(parcel: Packing, claim: ClaimRow): ParcelOnTable {
  const { order } = parcel;
  const checked = checkedIn(claim);
  return {
    _id: parcel.parcelId,
    orderNumber: order.number,
    recipient: order.recipient_name,
    destination: order.is_collected ? undefined : `${order.district}, ${order.state} ${order.postal_code}`,
    isGift: order.gift_note !== null,
    note: order.note ?? '',
    isLabelStale: Boolean(order.label_is_stale),
    leavesOn: (statusSummaryOf(order).isBookedAhead && order.dispatch_date) || undefined,
    lines: packsIn(parcel).map(({ sku, name, name_ta, pack, image, quantity }) => ({
      ...{ sku, name, image, quantity },
      nameTa: name_ta,
      pack: legiblePack(pack),
      checked: checked.get(sku) ?? 0,
    })),
    isPacked: Boolean(claim.is_packed),
  };
}
