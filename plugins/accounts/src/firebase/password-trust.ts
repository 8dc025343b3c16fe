import { forbidden } from '@porunai/kit/http/errors';
import { closeSessionsOf } from '../sign-in/sessions';
import { accounts, firebaseSignUps, firebaseUsers, type FirebaseUserRow } from '../tables';

// Firebase calls an address verified once anyone has opened its link, even if a stranger chose the password.
// So a password there opens an account only when the shop's own link has proved it too.

export type Trust = NonNullable<FirebaseUserRow['password_trust']>;

/**
 * Refuses a password that isn't trusted. A user who was made outside the shop's form, for an address that the shop has
 * never seen, has nobody's data to reach: that one is assumed to be its owner until someone proves the address.
 */
export async function trustOf(uid: string, email: string): Promise<Trust> {
  const account = await accounts().where({ email }).first('id');
  const trust = account
    ? (await firebaseUsers().where({ uid, account_id: account.id }).first())?.password_trust
    : !(await firebaseSignUps().where({ uid }).first()) && 'assumed';
  if (!trust) throw forbidden('login.unverified', 'EMAIL_NOT_VERIFIED');
  return trust;
}

/** Whether the account's e-mail address rests only on an assumption. */
export async function isAssumed(accountId: string): Promise<boolean> {
  return Boolean(await firebaseUsers().where({ account_id: accountId, password_trust: 'assumed' }).first());
}

/** The address's owner has come: whoever was only assumed to be them is signed out. */
export async function endAssumptions(accountId: string): Promise<void> {
  const ended = await firebaseUsers()
    .where({ account_id: accountId, password_trust: 'assumed' })
    .update({ password_trust: null });
  if (ended) await closeSessionsOf(accountId);
}

export async function trustPassword(accountId: string, uid: string): Promise<void> {
  await endAssumptions(accountId);
  await firebaseUsers()
    .insert({ uid, account_id: accountId, password_trust: 'proved' })
    .onConflict(['account_id', 'uid'])
    .merge(['password_trust']);
  await firebaseSignUps().where({ uid }).delete();
}
