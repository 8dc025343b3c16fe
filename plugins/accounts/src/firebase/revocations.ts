import { now, secondsFromNow } from '@porunai/kit/clock';
import { SHOPPER_SESSION_SECONDS, type FirebaseSignIn } from '../sign-in/sessions';
import { firebaseRefusals, firebaseUsers } from '../tables';
import { removeUser } from './client';

const RETRY_SECONDS = 60;

function keyOf({ uid, time }: FirebaseSignIn): string {
  return `${uid} ${time}`;
}

async function revoke(key: string, removeAt: Date | null): Promise<void> {
  const row = { key, remove_at: removeAt, expires_at: secondsFromNow(SHOPPER_SESSION_SECONDS) };
  await firebaseRefusals().insert(row).onConflict('key').ignore();
}

export function revokeSignIn(signIn: FirebaseSignIn): Promise<void> {
  return revoke(keyOf(signIn), null);
}

/** A sign-in counts no longer than a session, so a refusal need not be kept for ever. */
export async function isRevoked(signIn: FirebaseSignIn): Promise<boolean> {
  if (signIn.time <= secondsFromNow(-SHOPPER_SESSION_SECONDS).getTime()) return true;
  const found = await firebaseRefusals()
    .whereIn('key', [signIn.uid, keyOf(signIn)])
    .first('key');
  return found !== undefined;
}

/** Call in a transaction, and `removeDue` after it. `another` is one who has the account's address but never came here. */
export async function revokeUsersOf(accountId: string, another?: string): Promise<void> {
  const linked = await firebaseUsers().where({ account_id: accountId });
  await firebaseUsers().where({ account_id: accountId }).delete();
  for (const uid of [...linked.map((user) => user.uid), another]) if (uid) await revoke(uid, now());
}

export async function removeDue(): Promise<void> {
  const due = await firebaseRefusals().where('remove_at', '<=', now()).orderBy('remove_at', 'desc').limit(10);
  await Promise.all(
    due.map(async ({ key }) => {
      const again = (await removeUser(key)) ? null : secondsFromNow(RETRY_SECONDS);
      await firebaseRefusals().where({ key }).update({ remove_at: again });
    }),
  );
}
