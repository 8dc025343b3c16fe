import type { User } from '@porunai/domain/api/customers/accounts';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { runSql } from '@porunai/kit/db/database';
import { userOf, worksInShop } from '../accounts';
import { sessions, type AccountRow, type SessionRow } from '../tables';
import { hashOf, newToken } from './tokens';

export const SHOPPER_SESSION_SECONDS = 90 * DAY_SECONDS;
const STAFF_SESSION_SECONDS = 14 * DAY_SECONDS;

export interface SignedIn {
  token: string;
  user: User;
}

/** One sign-in at Firebase. Every token that it is renewed with carries the same time. */
export interface FirebaseSignIn {
  uid: string;
  time: number;
}

export interface Session {
  account: AccountRow;
  method: User['authMethod'];
  firebase?: FirebaseSignIn;
}

export async function openSession({ account, method, firebase }: Session): Promise<SignedIn> {
  const token = newToken();
  await sessions().insert({
    token_hash: hashOf(token),
    account_id: account.id,
    method,
    firebase_uid: firebase?.uid,
    firebase_time: firebase && new Date(firebase.time),
    created_at: now(),
    expires_at: secondsFromNow(worksInShop(account) ? STAFF_SESSION_SECONDS : SHOPPER_SESSION_SECONDS),
  });
  return { token, user: userOf(account, method) };
}

export async function findSession(token: string): Promise<Session | null> {
  const [row] = await runSql<AccountRow & SessionRow>(
    `select accounts.*, method, firebase_uid, firebase_time from account_sessions
    join accounts on accounts.id = account_id where token_hash = ? and expires_at > ?`,
    [hashOf(token), now()],
  );
  if (!row) return null;
  const firebase = row.firebase_uid ? { uid: row.firebase_uid, time: Number(row.firebase_time) } : undefined;
  return { account: row, method: row.method, firebase };
}

export async function closeSession(token: string): Promise<void> {
  await sessions()
    .where({ token_hash: hashOf(token) })
    .delete();
}

export async function closeSessionsOf(accountId: string, exceptToken?: string): Promise<void> {
  const all = sessions().where({ account_id: accountId });
  await (exceptToken ? all.whereNot({ token_hash: hashOf(exceptToken) }) : all).delete();
}

/** One sign-in at Firebase can be traded more than once. */
export async function closeSessionsOn(accountId: string, { uid, time }: FirebaseSignIn): Promise<void> {
  await sessions()
    .where({ account_id: accountId, firebase_uid: uid, firebase_time: new Date(time) })
    .delete();
}
