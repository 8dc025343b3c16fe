import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import { unitsToSend } from '@porunai/domain/orders/units';
import { parcelIdOf } from '@porunai/domain/orders/state';
import type { Consignment } from '@porunai/shipping/service';
import { packingsOf, sentPacking, type Packing } from '../fulfilment/label-content';
import type { LoadedOrder } from '../lifecycle/load';
import { atAddressOf } from '../recipients/parts';
import type { LineRow } from '../tables';

/** For a pack that was sold before packs had a shipping weight. */
const UNKNOWN_GRAMS = 500;

function packingOf(loaded: LoadedOrder, parcelId: string): Packing | undefined {
  const parcel = loaded.state.parcels.find(({ id }) => id === parcelId);
  if (parcel && parcel.status !== 'packed') return sentPacking(loaded, parcel);
  return unitsToSend(loaded.state).length > 0 ? packingsOf(loaded)[0] : undefined;
}

function itemsOf({ lines: sold }: LoadedOrder, packed: LineRow[]): Consignment['items'] {
  const paidFor = ({ position, quantity }: LineRow): number => {
    const line = sold.find((one) => one.position === position) as LineRow;
    return (line.net_total * quantity) / (line.quantity - line.removed);
  };
  return [...groupBy(packed, ({ sku }) => sku)].map(([sku, lines]) => {
    const { name, pack, hsn } = lines[0] as LineRow;
    const quantity = sumOf(lines, (line) => line.quantity);
    const price = Math.round(sumOf(lines, paidFor) / quantity);
    return { sku, name: packName(name, legiblePack(pack)), quantity, price, hsn };
  });
}

/** All that a courier is told of a parcel: where it goes, what is in it, its weight and its cash. Null if it holds nothing. */
export function consignmentOf(whole: LoadedOrder, parcelId: string): Consignment | null {
  const loaded = atAddressOf(whole, parcelId);
  const packing = packingOf(loaded, parcelId);
  if (!packing || packing.lines.length === 0) return null;
  const { order, lines, value, cashToCollect } = packing;
  return {
    number: parcelId === parcelIdOf(order.number, 1) && !order.recipient_count ? order.number : parcelId,
    to: {
      name: order.recipient_name,
      phone: order.recipient_phone,
      email: order.recipient_email,
      street: order.street,
      district: order.district,
      state: order.state,
      postalCode: order.postal_code,
    },
    items: itemsOf(loaded, lines),
    grams: Math.ceil(sumOf(lines, (line) => (line.shipping_grams || UNKNOWN_GRAMS) * line.quantity)),
    value,
    cashToCollect,
  };
}
