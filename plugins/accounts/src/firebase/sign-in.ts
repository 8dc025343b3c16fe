import { check, email, line } from '@porunai/domain/validation/fields';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { inTransaction } from '@porunai/kit/db/database';
import { forbidden, ApiError } from '@porunai/kit/http/errors';
import { lockEmail, verifiedAccount, type Contact } from '../accounts';
import { assertAllowedDomain } from '../sign-in/registration';
import {
  closeSessionsOf,
  openSession,
  type FirebaseSignIn,
  type Session,
  type SignedIn,
} from '../sign-in/sessions';
import { accounts, firebaseUsers, type AccountRow } from '../tables';
import { firebaseForBrowsers, readIdToken, isStillValid, validFromOf } from './client';
import { endAssumptions, trustOf } from './password-trust';
import { isRevoked } from './revocations';

/** What an ID token proves. */
interface Proof {
  firebase: FirebaseSignIn;
  contact: Contact;
  provider: AccountRow['provider'];
  name: string;
  /** It rests on a password that Firebase keeps. */
  isByPassword: boolean;
  isVerified: boolean;
}

export function refused(): ApiError {
  return new ApiError(401, 'SIGN_IN_REFUSED', formatMessage('login.refused'));
}

/** Only what this very sign-in proved counts: anyone can put any address on their Firebase user. */
export async function readProof(idToken: string): Promise<Proof> {
  const claims = await readIdToken(idToken);
  if (!claims || !Number.isSafeInteger(claims.auth_time)) throw refused();
  const typedName = check(line(10_000), claims.name);
  const common = {
    firebase: { uid: claims.uid, time: claims.auth_time * 1000 },
    name: typedName.ok ? [...typedName.value].slice(0, 100).join('') : '',
  };
  const method = claims.firebase?.sign_in_provider;
  if (method === 'phone' && claims.phone_number)
    return {
      ...common,
      contact: { phone: claims.phone_number },
      provider: 'phone',
      isByPassword: false,
      isVerified: true,
    };
  const address = check(email, claims.email);
  if (!address.ok) throw refused();
  return {
    ...common,
    contact: { email: address.value },
    provider: method === 'google.com' ? 'google' : 'email',
    isByPassword: method === 'password',
    isVerified: claims.email_verified === true,
  };
}

async function proofIn(idToken: string): Promise<Proof> {
  const proof = await readProof(idToken);
  if (!proof.isVerified) throw forbidden('login.unverified', 'EMAIL_NOT_VERIFIED');
  return proof;
}

async function assertNotRevoked({ firebase }: Proof, account: AccountRow): Promise<void> {
  // Firebase counts whole seconds.
  const resetAt = Math.floor(Number(account.password_reset_at) / 1000) * 1000;
  if (firebase.time < resetAt || (await isRevoked(firebase))) throw refused();
}

async function admit(proof: Proof): Promise<AccountRow> {
  const { contact, provider, name, firebase } = proof;
  if ('email' in contact && provider === 'email' && !(await accounts().where(contact).first('id')))
    assertAllowedDomain(contact.email);
  if ('email' in contact) await lockEmail(contact.email);
  const trust = 'email' in contact && proof.isByPassword ? await trustOf(firebase.uid, contact.email) : null;
  const account = await verifiedAccount(contact, provider, name);
  // Only now, under the account's lock, so that a deletion or a reset can't slip in between.
  await assertNotRevoked(proof, account);
  if (!proof.isByPassword) await endAssumptions(account.id);
  await firebaseUsers()
    .insert({ uid: firebase.uid, account_id: account.id, password_trust: trust })
    .onConflict()
    .ignore();
  return account;
}

/** If the password at Firebase was reset since the last sign-in, a password and sessions of the shop's own end too. */
async function followReset(account: AccountRow, uid: string, validFrom: number): Promise<void> {
  const link = { account_id: account.id, uid };
  const before = (await firebaseUsers().where(link).first())?.valid_from;
  await firebaseUsers()
    .where(link)
    .update({ valid_from: new Date(validFrom) });
  if (!before || Number(before) >= validFrom) return;
  await accounts().where({ id: account.id }).update({ password_hash: null });
  await closeSessionsOf(account.id);
}

/** Trades an ID token for a session of the shop's own, so that pages need Firebase's script only to sign in. */
export async function signInByFirebase(idToken: string): Promise<SignedIn> {
  if (!firebaseForBrowsers()) throw forbidden('login.notOffered', 'NOT_OFFERED');
  const proof = await proofIn(idToken);
  const validFrom = await validFromOf(proof.firebase.uid, true);
  if (proof.firebase.time < validFrom) throw refused();
  return inTransaction(async () => {
    const account = await admit(proof);
    if (validFrom > 0) await followReset(account, proof.firebase.uid, validFrom);
    return openSession({ account, method: 'firebase', firebase: proof.firebase });
  });
}

/** For a program that sends its ID token as the bearer token of each call. */
export async function sessionOfIdToken(idToken: string): Promise<Session | null> {
  try {
    const proof = await proofIn(idToken);
    if (!(await isStillValid(proof.firebase, false))) return null;
    const isLinked = firebaseUsers().where({ uid: proof.firebase.uid }).whereRaw('account_id = accounts.id');
    if (proof.isByPassword) void isLinked.whereNotNull('password_trust');
    else void isLinked.whereRaw("coalesce(password_trust, '') <> 'assumed'");
    const known = await accounts().where(proof.contact).whereExists(isLinked).first();
    if (known) await assertNotRevoked(proof, known);
    const account = known ?? (await inTransaction(() => admit(proof)));
    return { account, method: 'firebase', firebase: proof.firebase };
  } catch (error) {
    if (error instanceof ApiError && error.status < 500) return null;
    throw error;
  }
}
