import { addressInLines, type Address } from '@porunai/domain/delivery/address';
import { stateOfGstCode } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import type { OrderExtras } from '@porunai/domain/orders/extras';
import type { ShipTo } from '@porunai/domain/orders/pricing';
import { settings } from '@porunai/kit/config/settings';
import { invalid } from '@porunai/kit/http/errors';
import type { OrderRow } from '../tables';

// Who buys an order, who receives it and who is billed, as its row holds them.

export type Buyer = Pick<OrderRow, 'buyer_name' | 'buyer_phone' | 'buyer_email' | 'buyer_language'>;
type Recipient = Pick<
  OrderRow,
  `recipient_${'name' | 'phone' | 'email'}` | 'street' | 'district' | 'state' | 'postal_code'
>;

/** Stands for a buyer at the counter who gave no name. */
export const UNNAMED = 'Walk-in customer';

export function recipientColumns(to: Address): Recipient {
  return {
    recipient_name: to.name,
    recipient_phone: to.phone,
    recipient_email: to.email ?? null,
    street: to.street,
    district: to.district,
    state: to.state,
    postal_code: to.postalCode,
  };
}

export function atTheShop({ buyer_name: name, buyer_phone: phone }: Buyer): Address {
  return { name, phone, street: '', district: settings().homeDistrict, state: TAMIL_NADU, postalCode: '' };
}

export function shipToOf(order: OrderRow): { to: ShipTo; pin: string } {
  return { to: order.is_collected ? 'collected' : order, pin: order.postal_code };
}

type Parties = Buyer &
  Recipient &
  Pick<OrderRow, 'is_collected' | 'gift_note'> & { recipient_count?: number };

/** Only a parcel that goes to the buyer says where the buyer is. Of a firm that sends to many, its GSTIN tells the state. */
function unaskedBillingAddress(order: Parties, gstin: string): string | undefined {
  if (order.recipient_count) return stateOfGstCode(gstin.slice(0, 2));
  const isOwn = order.gift_note === null && !order.is_collected;
  return isOwn ? addressInLines({ ...order, postalCode: order.postal_code }) : undefined;
}

export function billingColumns(
  business: OrderExtras['business'] | null,
  order: Parties,
): Pick<OrderRow, 'buyer_gstin' | 'billing_name' | 'billing_address'> {
  if (!business) return { buyer_gstin: null, billing_name: null, billing_address: null };
  const billingAddress = business.billingAddress ?? unaskedBillingAddress(order, business.gstin);
  if (!billingAddress) throw invalid({ 'business.billingAddress': 'business.address' });
  const name = business.name ?? order.buyer_name;
  if (!name || name === UNNAMED) throw invalid({ 'business.name': 'address.name' });
  return { buyer_gstin: business.gstin, billing_name: name, billing_address: billingAddress };
}
