import type { Address } from '@porunai/domain/delivery/address';
import type { SavedAddress } from '@porunai/domain/api/customers/accounts';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { inTransaction, runSql, together } from '@porunai/kit/db/database';
import { insertAll } from '@porunai/kit/db/inserts';
import { newId } from '@porunai/kit/db/ids';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { lockAccount } from './accounts';
import { addresses, type AddressRow } from './tables';

const MOST_ADDRESSES = 20;

function detailsOf({ name, phone, email = '', street, district, state, postalCode }: Address): string {
  return JSON.stringify({ name, phone, email, street, district, state, postalCode });
}

function rowsOf(accountId: string): Promise<AddressRow[]> {
  return runSql('select * from account_addresses where account_id = ? order by place desc', [accountId]);
}

/** The most recently used comes first. */
export async function addressesOf(accountId: string): Promise<SavedAddress[]> {
  return (await rowsOf(accountId)).map(({ id, details }) => ({ id, ...JSON.parse(details) }));
}

function putFirst(accountId: string, address: Address, whenFull: 'refuse' | 'drop-oldest'): Promise<void> {
  return inTransaction(async () => {
    const [, rows] = await together(
      () => lockAccount(accountId),
      () => rowsOf(accountId),
    );
    const details = detailsOf(address);
    if (rows[0]?.details === details) return;
    const place = (rows[0]?.place ?? 0) + 1;
    const same = rows.find((row) => row.details === details);
    if (same) return void (await addresses().where({ id: same.id }).update({ place }));

    const oldest = rows[MOST_ADDRESSES - 1];
    if (oldest && whenFull === 'refuse')
      throw new ApiError(
        409,
        'ADDRESSES_FULL',
        formatMessage('account.addressesFull', { limit: MOST_ADDRESSES }),
      );
    if (oldest) await addresses().where({ id: oldest.id }).delete();
    await insertAll(addresses, [{ id: newId(), account_id: accountId, details, place }]);
  });
}

export function addAddress(accountId: string, address: Address): Promise<void> {
  return putFirst(accountId, address, 'refuse');
}

/** For an order's transaction. A full address book never stops an order. */
export function rememberAddress(accountId: string, address: Address): Promise<void> {
  return putFirst(accountId, address, 'drop-oldest');
}

function doorOf({ street, postalCode }: Address): string {
  return `${postalCode} ${street.toLowerCase().replace(/[^\p{L}\p{M}\d]/gu, '')}`;
}

/** For an address that the shopper didn't type: it never comes before their own, or pushes one out. Lock the account first. */
export async function putLast(accountId: string, address: Address): Promise<void> {
  const rows = await rowsOf(accountId);
  const isKnown = rows.some(({ details }) => doorOf(JSON.parse(details)) === doorOf(address));
  if (isKnown || rows.length >= MOST_ADDRESSES) return;
  const place = (rows.at(-1)?.place ?? 1) - 1;
  await addresses().insert({ id: newId(), account_id: accountId, details: detailsOf(address), place });
}

export function changeAddress(accountId: string, id: string, address: Address): Promise<void> {
  return inTransaction(async () => {
    await lockAccount(accountId);
    const details = detailsOf(address);
    await addresses().where({ account_id: accountId, details }).whereNot({ id }).delete();
    const isFound = await addresses().where({ account_id: accountId, id }).update({ details });
    if (!isFound) throw notFound('account.noAddress');
  });
}

export async function removeAddress(accountId: string, id: string): Promise<void> {
  if (!(await addresses().where({ account_id: accountId, id }).delete())) throw notFound('account.noAddress');
}
