import type { RequestedRecipient } from '@porunai/domain/api/orders/goods';
import { farthestZone } from '@porunai/domain/delivery/zones';
import { parcelIdOf, type OrderState } from '@porunai/domain/orders/state';
import { settings } from '@porunai/kit/config/settings';
import { insertAll } from '@porunai/kit/db/inserts';
import type { LoadedOrder } from '../lifecycle/load';
import { shipmentRow } from '../lifecycle/rows';
import { recipientColumns, type Buyer } from '../placing/parties';
import { recipients, shipments, type OrderRow, type RecipientRow } from '../tables';
import type { PricedRecipient } from './pricing';
import { recipientSearchText } from './search';

/** The order itself has no address, so that nothing can be sent to a wrong one. */
export function columnsForMany(
  { buyer_name: name }: Buyer,
  people: RequestedRecipient[],
): ReturnType<typeof recipientColumns> &
  Pick<OrderRow, 'is_collected' | 'gift_note' | 'recipient_count' | 'farthest_zone'> {
  const nowhere = recipientColumns({ name, phone: '', street: '', district: '', state: '', postalCode: '' });
  return {
    ...nowhere,
    is_collected: false,
    gift_note: '',
    recipient_count: people.length,
    farthest_zone: farthestZone(
      people.map(({ shippingAddress }) => shippingAddress),
      settings().homeDistrict,
    ),
  };
}

export function newRecipientRow(
  order: OrderRow,
  position: number,
  { shippingAddress, giftNote }: Pick<RequestedRecipient, 'shippingAddress' | 'giftNote'>,
): RecipientRow {
  const to = recipientColumns(shippingAddress);
  return {
    ...{ order_id: order.id, position, ...to, gift_note: giftNote, dispatch_date: null },
    ...{ fee: 0, credited: 0, is_printed: false, is_to_erase: false },
    search_text: recipientSearchText(to, [parcelIdOf(order.number, position)]),
  };
}

/** Writes a new order's recipients, and the parcel that is booked for each. For one address it writes nothing. */
export async function saveRecipients(
  order: OrderRow,
  state: OrderState,
  priced: PricedRecipient<unknown>[] = [],
  ownDays?: Map<number, string>,
): Promise<Pick<LoadedOrder, 'recipients' | 'shipments'>> {
  const parcels = state.parcels.map((parcel, at) => shipmentRow(order, parcel, at + 1));
  const rows = priced.map((one, at) => ({
    ...newRecipientRow(order, at + 1, one),
    fee: one.deliveryFee,
    dispatch_date: ownDays?.get(at + 1) ?? null,
  }));
  await insertAll(recipients, rows);
  await insertAll(shipments, parcels);
  return { recipients: rows, shipments: parcels };
}
