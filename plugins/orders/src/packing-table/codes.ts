import { codeKeyOf } from '@porunai/domain/money/remittances';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { findParcels } from '../cash-on-delivery/find-parcels';
import { orders } from '../tables';

export interface Scanned {
  orderId: string;
  /** Left out where the code names only the order. */
  parcelId?: string;
}

/** What a parcel's own barcode, an order number or a courier's tracking number stands for. */
export async function findByCode(code: string): Promise<Scanned | undefined> {
  const [, number = '', position] = /^#?(\w+)(?:-P(\d+))?$/.exec(code.toUpperCase()) ?? [];
  const order = await orders().where({ number }).first('id');
  if (order) return { orderId: order.id, parcelId: position && parcelIdOf(number, Number(position)) };
  const key = codeKeyOf(code);
  const parcel = (await findParcels([key])).get(key);
  return parcel && { orderId: parcel.order_id, parcelId: parcelIdOf(parcel.number, parcel.position) };
}
