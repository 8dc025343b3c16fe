import type { Address } from '@porunai/domain/delivery/address';
import { inTransaction } from '@porunai/kit/db/database';
import { lockAccount, worksInShop } from './accounts';
import { putLast } from './addresses';
import { isAssumed } from './firebase/password-trust';
import type { AccountRow } from './tables';

/** Addresses that another plugin keeps for whoever proves a phone number or an e-mail address. */
interface WaitingAddresses {
  find(contact: string): Promise<Address | undefined>;
  /** Gives it only once. Runs in a transaction. */
  take(contact: string): Promise<Address | undefined>;
}

let waiting: WaitingAddresses | undefined;

export function registerWaitingAddresses(addresses: WaitingAddresses): void {
  waiting = addresses;
}

/**
 * Runs before the address book is shown. So it needs no part in any way of signing in, and also serves an account
 * that is older than the import.
 */
export async function receiveWaitingAddress(account: AccountRow): Promise<void> {
  const contact = account.phone ?? account.email;
  if (!contact || worksInShop(account) || !(await waiting?.find(contact)) || (await isAssumed(account.id)))
    return;
  await inTransaction(async () => {
    await lockAccount(account.id);
    const address = await waiting?.take(contact);
    if (address) await putLast(account.id, address);
  });
}
