import type { Caller } from '@porunai/kit/http/routes';
import { isAdmin } from '../accounts';
import { cmsUserOf, mayReadProducts } from '../cms-users';
import { isStillValid } from '../firebase/client';
import { revokeSignIn } from '../firebase/revocations';
import { sessionOfIdToken } from '../firebase/sign-in';
import { closeSession, closeSessionsOn, findSession, type Session } from './sessions';

/** A token is the shop's own, or an ID token of Firebase. `afresh` asks Firebase now, and not from a moment's memory. */
export async function sessionOf(token: string | undefined, afresh = false): Promise<Session | null> {
  if (!token) return null;
  const session = await (token.includes('.') ? sessionOfIdToken(token) : findSession(token));
  if (!session?.firebase || (await isStillValid(session.firebase, afresh))) return session;
  await closeSession(token);
  return null;
}

export async function signOut(token: string): Promise<void> {
  const session = await sessionOf(token);
  if (session?.firebase) {
    await revokeSignIn(session.firebase);
    await closeSessionsOn(session.account.id, session.firebase);
  }
  await closeSession(token);
}

export async function callerOf(token: string | undefined): Promise<Caller | null> {
  const account = (await sessionOf(token))?.account;
  if (!account) return null;
  const { id, name, email, phone } = account;
  return { id, name, email, phone, isAdmin: isAdmin(account), role: account.staff_role ?? undefined };
}

/** A user of the CMS who works on the catalogue. To the rest of the API their token is nobody's. */
export async function editorOf(token: string | undefined): Promise<Caller | null> {
  const user = await cmsUserOf(token);
  if (!user || !(await mayReadProducts(user))) return null;
  return { id: `cms:${user.id}`, name: user.email, email: user.email, phone: null, isAdmin: false };
}
