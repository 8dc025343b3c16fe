import type { CustomerAddress } from '@porunai/domain/api/customers/customers';
import type { Address } from '@porunai/domain/delivery/address';
import { addressOf, kindOf } from '../directory/customer';
import { withCustomersLocked } from '../directory/store';
import { customers } from '../tables';

function waitingFor(contact: string): ReturnType<typeof customers> {
  const kind = kindOf(contact);
  return customers()
    .where({ [kind]: contact, [`${kind}_has_address`]: false })
    .whereIn(`${kind}_trust`, ['own', 'delivery'])
    .whereNotNull('imported_address');
}

export async function hasWaitingAddress(contact: string): Promise<boolean> {
  return Boolean(await waitingFor(contact).first('id'));
}

/** Once, so that an address which they delete stays deleted. */
export function takeWaitingAddress(contact: string): Promise<Address | undefined> {
  return withCustomersLocked(async () => {
    const [customer] = await waitingFor(contact)
      .update({ [`${kindOf(contact)}_has_address`]: true })
      .returning('imported_address');
    return addressOf(customer?.imported_address ?? null) ?? undefined;
  });
}

/** For an order that the admin enters. A number that may be someone else's must not bring this person's e-mail address. */
export async function importedBuyer(
  phone: string,
): Promise<{ name: string; email: string; address?: CustomerAddress } | undefined> {
  const customer = await customers().where({ phone }).whereIn('phone_trust', ['own', 'delivery']).first();
  if (!customer) return undefined;
  const email = customer.phone_trust === 'own' ? customer.email : null;
  return {
    name: customer.name,
    email: email ?? '',
    address: addressOf(customer.imported_address) ?? undefined,
  };
}
