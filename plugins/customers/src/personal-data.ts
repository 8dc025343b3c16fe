import {
  deleteAccount,
  eraseContactData,
  isAssumed,
  shoppersWith,
  type Shopper,
} from '@porunai/accounts/service';
import { compareNames } from '@porunai/domain/identity/names';
import { eraseOrderNews } from '@porunai/messages/service';
import { manualOrderIdsOf, ordersInBrief } from '@porunai/orders/service';
import {
  accountsOf,
  addressOf,
  blankCustomer,
  CONTACT_KINDS,
  kindOf,
  mayBeAnothers,
} from './directory/customer';
import { batchesOf, recount, saveCustomers, withCustomersLocked } from './directory/store';
import { importedAddressFor } from './import/waiting-address';
import { findCustomer, holderOf, pastOrdersOf } from './queries';
import { customers, pastOrders, purchases, type CustomerRow } from './tables';
import { consentOf, listedCustomer, servePastOrder } from './views';

const ERASED = { customer_id: null, contact: null, name: null, email: null, created_at: null };

/** Whether all that is kept of this customer is surely about the owner of this phone or e-mail address. */
function isOwnedBy(customer: CustomerRow, contact: string): boolean {
  return !customer.imported_at || customer[`${kindOf(contact)}_trust`] === 'own';
}

/** For a shopper's own download. Their orders in this shop are in it already. */
export async function customerDataOf(accountId: string): Promise<unknown> {
  const [shopper] = await shoppersWith('id', [accountId]);
  const customer = shopper && !(await isAssumed(accountId)) && (await holderOf(shopper.contact));
  if (!customer) return null;
  const importedAddress = importedAddressFor(customer, shopper.contact);
  if (!isOwnedBy(customer, shopper.contact)) return importedAddress ? { importedAddress } : null;
  const { name, phone, email, town, tags, pastSpent } = listedCustomer(customer);
  return {
    ...{ name, phone, email, town, tags, note: customer.note, importedAddress, pastSpent },
    ...consentOf(customer),
    pastOrders: (await pastOrdersOf(customer.id)).map(servePastOrder),
  };
}

/** Their orders are tax records, and stay. These marks keep a later change to one from listing its buyer again. */
async function unlistOrdersOf(contact: string): Promise<void> {
  const ids = await manualOrderIdsOf(kindOf(contact) === 'phone' ? { phone: contact } : { email: contact });
  for (const batch of batchesOf(ids)) {
    await purchases()
      .insert(batch.map((order_id) => ({ order_id, ...ERASED, stands: false, spent: 0, owed: 0 })))
      .onConflict('order_id')
      .ignore();
  }
}

/** With the news of those orders that went to whatever was typed at checkout. */
async function erasePurchases(customer: CustomerRow, which: { contact?: string | null } = {}): Promise<void> {
  const own = (): ReturnType<typeof purchases> => purchases().where({ customer_id: customer.id, ...which });
  for (const batch of batchesOf(await own())) {
    const numbers = (await ordersInBrief(batch.map(({ order_id }) => order_id))).map(
      ({ orderNumber }) => orderNumber,
    );
    const typed = [customer.other_phone, ...batch.map(({ email }) => email)].flatMap((one) => one ?? []);
    await eraseOrderNews(numbers, typed);
  }
  await own().update(ERASED);
}

async function remove(customer: CustomerRow): Promise<void> {
  for (const contact of [customer.phone, customer.email]) if (contact) await unlistOrdersOf(contact);
  await erasePurchases(customer);
  await customers().where({ id: customer.id }).delete();
}

/** The customer as nothing but the holder of one account. */
async function onlyAccount(
  customer: CustomerRow,
  { contact, name, createdAt }: Shopper,
): Promise<CustomerRow> {
  await pastOrders().where({ customer_id: customer.id }).delete();
  return { ...blankCustomer(createdAt, customer.id), name, [kindOf(contact)]: contact };
}

/** Leaves `remainder`, which no longer has these phones and e-mail addresses. */
async function removeContacts(
  customer: CustomerRow,
  contacts: string[],
  remainder: CustomerRow,
): Promise<void> {
  for (const contact of contacts) {
    await erasePurchases(customer, { contact });
    await purchases().where({ customer_id: customer.id, email: contact }).update({ email: null });
  }
  await saveCustomers([remainder]);
  await recount([customer.id]);
}

/** What stays of a customer when one of their two contacts is erased: someone else's data, or their other account. */
async function remainderOf(
  customer: CustomerRow,
  { contact, name }: Shopper,
): Promise<CustomerRow | undefined> {
  const kind = kindOf(contact);
  // A name is enough to erase by. It is too little to be shown a file's data, since the waiting address gives it away.
  const isNamed = customer[`${kind}_trust`] === 'delivery' && compareNames(customer.name, name) === 'same';
  if (!isOwnedBy(customer, contact) && !isNamed && customer.phone && customer.email) {
    const isAtAddress = addressOf(customer.imported_address)?.phone === contact;
    return {
      ...customer,
      ...{ [kind]: null, [`${kind}_trust`]: null, [`${kind}_has_address`]: false },
      other_phone: customer.other_phone === contact ? null : customer.other_phone,
      imported_address: isAtAddress ? null : customer.imported_address,
      last_address: null,
    };
  }
  const other = (await accountsOf(customer)).find((account) => account.contact !== contact);
  return other && onlyAccount(customer, other);
}

async function eraseShopper(shopper: Shopper): Promise<void> {
  const { id, contact } = shopper;
  const customer = await holderOf(contact);
  if (await isAssumed(id)) {
    // They have not proved the address, so only what their own account brought is theirs to erase.
    if (customer && !customer.imported_at && !customer.phone) await remove(customer);
    return;
  }
  await unlistOrdersOf(contact);
  if (!customer) return;
  const remainder = await remainderOf(customer, shopper);
  await (remainder ? removeContacts(customer, [contact], remainder) : remove(customer));
}

/** Runs when an account is deleted, by its owner or by the admin. */
export async function eraseCustomerOf(accountId: string): Promise<void> {
  const [shopper] = await shoppersWith('id', [accountId]);
  if (shopper) await withCustomersLocked(() => eraseShopper(shopper));
}

/** For the office: the person, and any account that is surely theirs. */
export async function eraseCustomer(id: string): Promise<void> {
  const found = await findCustomer(id);
  const accounts = await accountsOf(found);
  const relative = accounts.find((account) => mayBeAnothers(found, account));
  for (const account of accounts) if (account !== relative) await deleteAccount(account.id);
  const contacts = CONTACT_KINDS.flatMap((kind) => found[kind] ?? []).filter(
    (one) => one !== relative?.contact,
  );
  await withCustomersLocked(async () => {
    const customer = await customers().where({ id }).first();
    if (customer && relative) await removeContacts(customer, contacts, await onlyAccount(customer, relative));
    else if (customer) await remove(customer);
    for (const contact of contacts) await eraseContactData(contact);
  });
}
