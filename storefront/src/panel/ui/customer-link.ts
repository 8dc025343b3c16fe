import type { ListedCustomer } from '@porunai/domain/api/customers/customers';
import { formatPhone } from '@porunai/domain/identity/phone';

export function customerPath(id: string): string {
  return `/admin/customers/${id}`;
}

/** Someone who signs in by phone need never give a name. */
export function customerName({
  name,
  phone,
  email,
}: Pick<ListedCustomer, 'name' | 'phone' | 'email'>): string {
  return name || email || formatPhone(phone ?? '');
}
