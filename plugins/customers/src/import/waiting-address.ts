import type { CustomerAddress } from '@porunai/domain/api/customers/customers';
import { addressOf, kindOf } from '../directory/customer';
import { withCustomersLocked } from '../directory/store';
import { holderOf } from '../queries';
import { customers, type CustomerRow } from '../tables';

/** The imported address, if the owner of this phone or e-mail address may see it. */
export function importedAddressFor(customer: CustomerRow, contact: string): CustomerAddress | undefined {
  const [address, trust] = [addressOf(customer.imported_address), customer[`${kindOf(contact)}_trust`]];
  return address && (trust === 'own' || (trust === 'delivery' && address.phone === contact))
    ? address
    : undefined;
}

export async function findWaitingAddress(contact: string): Promise<CustomerAddress | undefined> {
  const customer = await holderOf(contact);
  return customer && !customer[`${kindOf(contact)}_has_address`]
    ? importedAddressFor(customer, contact)
    : undefined;
}

/** Once, so that an address which they delete stays deleted. */
export function takeWaitingAddress(contact: string): Promise<CustomerAddress | undefined> {
  const kind = kindOf(contact);
  return withCustomersLocked(async () => {
    const address = await findWaitingAddress(contact);
    if (address)
      await customers()
        .where(kind, contact)
        .update({ [`${kind}_has_address`]: true });
    return address;
  });
}

/** For an order that the admin enters. A number that may be someone else's must not bring this person's e-mail address. */
export async function importedBuyer(
  phone: string,
): Promise<{ name: string; email: string; address?: CustomerAddress } | undefined> {
  const customer = await holderOf(phone);
  if (!customer?.phone_trust || customer.phone_trust === 'shared') return undefined;
  const email = customer.phone_trust === 'own' ? customer.email : null;
  return { name: customer.name, email: email ?? '', address: importedAddressFor(customer, phone) };
}
