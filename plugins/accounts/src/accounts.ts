import type { User } from '@porunai/domain/api/customers/accounts';
import { now } from '@porunai/kit/clock';
import { advisoryLock, forUpdateSql, runSql } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { forbidden, notSignedIn } from '@porunai/kit/http/errors';
import { accounts, links, signUps, type AccountRow } from './tables';

export type Contact = { email: string } | { phone: string };

export function isAdmin(account: AccountRow | undefined): boolean {
  return Boolean(account?.cms_user_id);
}

/** The admin or a member of staff. Only their own password opens their account: proving its address never does. */
export function worksInShop(account: AccountRow | undefined): boolean {
  return isAdmin(account) || Boolean(account?.staff_role);
}

export function userOf(account: AccountRow, authMethod: User['authMethod']): User {
  return {
    uid: account.id,
    name: account.name,
    email: account.email ?? undefined,
    phone: account.phone ?? undefined,
    photo: '/avatar.svg',
    authMethod,
    isAdmin: isAdmin(account),
    role: account.staff_role ?? undefined,
  };
}

/** Locks an account until the transaction ends, so that its requests take turns and it isn't deleted under them. */
export async function lockAccount(id: string): Promise<AccountRow> {
  const [account] = await runSql<AccountRow>(forUpdateSql('select * from accounts where id = ?'), [id]);
  if (!account) throw notSignedIn();
  return account;
}

export async function phoneOf(id: string): Promise<string | null> {
  return (await accounts().where({ id }).first('phone'))?.phone ?? null;
}

/** The same for an e-mail address, which may have no account yet. Take it before the account's own lock. */
export function lockEmail(email: string): Promise<void> {
  return advisoryLock(`email ${email}`);
}

export async function discardUnverified(email: string): Promise<void> {
  await signUps().where({ email }).delete();
  await links().where({ email }).delete();
}

/**
 * The one account of an address or a number that has just been proved, by whichever method; it is made the first time.
 * Passwords that were registered on the address until now are discarded: anyone could have typed them. Call it in a transaction.
 */
export async function verifiedAccount(
  contact: Contact,
  provider: AccountRow['provider'],
  name = '',
): Promise<AccountRow> {
  if ('email' in contact) {
    await lockEmail(contact.email);
    await discardUnverified(contact.email);
  }
  const [account] = (await accounts()
    .insert({ id: newId(), name, ...contact, provider, created_at: now() })
    .onConflict('email' in contact ? 'email' : 'phone')
    .merge(['provider'])
    .returning('*')) as [AccountRow];
  if (worksInShop(account)) throw forbidden('login.refused');
  return account;
}
