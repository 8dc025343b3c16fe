import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderRow } from '../tables';

export function shippingAddressOf(row: OrderRow): Order['shippingAddress'] {
  return {
    name: row.recipient_name,
    phone: row.recipient_phone,
    email: row.recipient_email ?? '',
    city: row.district,
    district: row.district,
    state: row.state,
    zip: row.postal_code,
    postalCode: row.postal_code,
    street: row.street,
  };
}
