import type { ListedUser } from '@porunai/domain/api/customers/accounts';
import { inTransaction, isoTime, forUpdate } from '@porunai/kit/db/database';
import { forbidden, notFound } from '@porunai/kit/http/errors';
import { anyContains } from '@porunai/kit/db/text-search';
import { contactMessagesFrom } from '@porunai/messages/service';
import { discardUnverified, lockEmail, isAdmin } from './accounts';
import { addressesOf } from './addresses';
import { blockedAmong } from './blocks/blocks';
import { buyerKeyOf } from './blocks/buyer-key';
import { uidWith } from './firebase/client';
import { isAssumed } from './firebase/password-trust';
import { revokeUsersOf, removeDue } from './firebase/revocations';
import { eraseContactData, erasePersonalData, preparePersonalData, readPersonalData } from './personal-data';
import { forgetPlacesOf, knownPlacesOf } from './sign-in/known-places';
import { accounts, firebaseSignUps, type AccountRow } from './tables';

function listed(account: AccountRow, blockedKeys: string[]): ListedUser {
  const { id: uid, name, email, phone, provider } = account;
  return {
    uid,
    name,
    email,
    phone,
    provider,
    isAdmin: isAdmin(account),
    role: account.staff_role ?? undefined,
    isBlocked: blockedKeys.includes(buyerKeyOf(account)),
    createdAt: isoTime(account.created_at),
  };
}

export async function serveUsers(rows: AccountRow[]): Promise<ListedUser[]> {
  const blockedKeys = await blockedAmong(rows.map(buyerKeyOf));
  return rows.map((account) => listed(account, blockedKeys));
}

export function usersMatching(search: string | undefined): ReturnType<typeof accounts> {
  return search ? accounts().where(anyContains(['id', 'name', 'email', 'phone'], search)) : accounts();
}

async function findAccount(query: ReturnType<typeof accounts>): Promise<AccountRow> {
  const account = await query.first();
  if (!account) throw notFound('account.notFound');
  return account;
}

/** All that the shop keeps about one shopper. */
export async function dataOf(id: string): Promise<Record<string, unknown>> {
  const account = await findAccount(accounts().where({ id }));
  // The admin typed a staff account's address, and nobody has proved it.
  const email = account.staff_role || (await isAssumed(id)) ? null : account.email;
  return {
    profile: (await serveUsers([account]))[0],
    addresses: await addressesOf(id),
    contactMessages: email ? await contactMessagesFrom(email) : [],
    knownPlaces: email ? await knownPlacesOf(email) : [],
    ...(await readPersonalData(
      id,
      [email, account.phone].flatMap((contact) => contact ?? []),
    )),
  };
}

/** Sessions and addresses go with the row. Orders stay whole: they are tax records. */
export async function deleteAccount(id: string): Promise<void> {
  const { email, phone, staff_role } = await findAccount(accounts().where({ id }));
  if (staff_role) throw forbidden('staff.account');
  const atFirebase = email ? await uidWith(email) : undefined;
  await preparePersonalData();
  await inTransaction(async () => {
    if (email) await lockEmail(email);
    if (isAdmin(await findAccount(forUpdate(accounts().where({ id }))))) throw forbidden('account.isAdmin');
    const proved = [(await isAssumed(id)) ? null : email, phone];
    await erasePersonalData(id);
    await revokeUsersOf(id, atFirebase);
    if (email) {
      await discardUnverified(email);
      await firebaseSignUps().where({ email }).delete();
      await forgetPlacesOf(email);
    }
    for (const contact of proved) if (contact) await eraseContactData(contact);
    await accounts().where({ id }).delete();
  });
  await removeDue();
}
