import { now } from '@porunai/kit/clock';
import { locking } from '@porunai/kit/database';
import { newId } from '@porunai/kit/ids';
import { notSignedIn } from '@porunai/kit/refusal';
import type { Caller } from '@porunai/kit/routes';
import { cmsUserOf, mayReadProducts } from './cms-users';
import { openSession, userOfToken, type SignedIn } from './sessions';
import { accounts, type AccountRow } from './tables';

export { ensureAdmin, printablePassword } from './admin';

export { keepsPersonalData } from './personal-data';
export { cmsUserOf };

/** Locks an account until the transaction ends, so that its requests take turns and it isn't deleted under them. */
export async function holdAccount(id: string): Promise<void> {
  if (!(await locking(accounts().where({ id })).first('id'))) throw notSignedIn();
}

/** A user of the CMS who works on the catalogue. To the rest of the API their token is nobody's. */
export async function editorOf(token: string | undefined): Promise<Caller | null> {
  const user = await cmsUserOf(token);
  if (!user || !(await mayReadProducts(user))) return null;
  return { id: `cms:${user.id}`, name: user.email, email: user.email, phone: null, isAdmin: false };
}

export async function callerOf(token: string | undefined): Promise<Caller | null> {
  const user = await userOfToken(token);
  if (!user) return null;
  return {
    id: user.uid,
    name: user.name,
    email: user.email ?? null,
    phone: user.phone ?? null,
    isAdmin: user.isAdmin,
  };
}

/** Signs in the owner of a phone number that has just been proved, making their account the first time. */
export async function signInByPhone(phone: string): Promise<SignedIn> {
  const [account] = await accounts()
    .insert({ id: newId(), name: '', phone, created_at: now() })
    .onConflict('phone')
    .merge(['phone'])
    .returning('*');
  return openSession(account as AccountRow, 'phone');
}
