import { createHash, randomBytes } from 'node:crypto';
import type { User } from '@porunai/domain/api/accounts';
import { now, secondsFromNow } from '@porunai/kit/clock';
import type { Job } from '@porunai/kit/jobs';
import { sessions, type AccountRow } from './tables';

const DAY_SECONDS = 24 * 60 * 60;
const SHOPPER_DAYS = 90;
const ADMIN_DAYS = 14;

export interface SignedIn {
  token: string;
  user: User;
}

/** Only the hash is stored, so a copy of the database signs nobody in. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function userOf(account: AccountRow, authMethod: User['authMethod']): User {
  return {
    uid: account.id,
    name: account.name,
    email: account.email ?? undefined,
    phone: account.phone ?? undefined,
    authMethod,
    isAdmin: account.cms_user_id !== null,
  };
}

export async function openSession(account: AccountRow, method: User['authMethod']): Promise<SignedIn> {
  const token = randomBytes(32).toString('base64url');
  const user = userOf(account, method);
  await sessions().insert({
    token_hash: hashOf(token),
    account_id: account.id,
    method,
    created_at: now(),
    expires_at: secondsFromNow((user.isAdmin ? ADMIN_DAYS : SHOPPER_DAYS) * DAY_SECONDS),
  });
  return { token, user };
}

export async function userOfToken(token: string | undefined): Promise<User | null> {
  if (!token) return null;
  const row = await sessions()
    .join('accounts', 'accounts.id', 'account_id')
    .where({ token_hash: hashOf(token) })
    .where('expires_at', '>', now())
    .first<(AccountRow & { method: User['authMethod'] }) | undefined>('accounts.*', 'method');
  return row ? userOf(row, row.method) : null;
}

export async function closeSession(token: string): Promise<void> {
  await sessions()
    .where({ token_hash: hashOf(token) })
    .delete();
}

export async function closeSessionsOf(accountId: string): Promise<void> {
  await sessions().where({ account_id: accountId }).delete();
}

export const pruneSessions: Job = {
  name: 'Pruning sessions',
  everySeconds: 3600,
  run: async () => sessions().where('expires_at', '<', now()).delete(),
};
