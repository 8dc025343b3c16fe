import { formatMessage } from '@porunai/domain/i18n/messages';
import { inTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { verifiedAccount } from '../accounts';
import { uidWithPassword } from '../firebase/web-api';
import { trustPassword } from '../firebase/password-trust';
import { accounts, firebaseSignUps, type LinkRow } from '../tables';
import { findLink, linkSpent, redeemLink } from './email-links';
import { rememberSignIn, type Visitor } from './known-places';
import { limitPasswordAttempts } from './password-attempts';
import { findHash } from './password-hashes';
import { claimsOn } from './registration';

// A link proves that someone reads an address's mail, but not that they chose the password: anyone can register any
// address, and mail scanners open links. So it counts only with the browser that registered, or with the password.

/** A password that waits for its address to be proved: one of the shop's own, or one at Firebase. */
type SignUp = { name: string; browser: string | null } & ({ password_hash: string } | { uid: string });

/** Newest first. The shop's own can't become an account once the address has one. */
async function signUpsOf(email: string): Promise<SignUp[]> {
  const { account, pending } = await claimsOn(email);
  const atFirebase = await firebaseSignUps().where({ email }).orderBy('expires_at', 'desc');
  const all = [...atFirebase, ...(account ? [] : pending)];
  if (all.length === 0) throw linkSpent();
  return all;
}

function verify(link: LinkRow, signUp: SignUp, visitor: Visitor): Promise<void> {
  const { email } = link;
  return inTransaction(async () => {
    await redeemLink(link);
    const { id } = await verifiedAccount({ email }, 'email', signUp.name);
    if ('uid' in signUp) await trustPassword(id, signUp.uid);
    else await accounts().where({ id }).update({ password_hash: signUp.password_hash });
    await rememberSignIn({ email, ...visitor });
  });
}

/** Gives the page that the reader of the mail goes on to. In another browser, the link stays as it is. */
export async function openVerificationLink(token: string, visitor: Visitor): Promise<string> {
  try {
    const link = await findLink('verify', token);
    const [own, ...others] = (await signUpsOf(link.email)).filter(
      ({ browser }) => browser === visitor.browser,
    );
    // Of several passwords from one browser, nothing says which was meant.
    if (!own || others.length > 0) return `/verify-email#${token}`;
    await verify(link, own, visitor);
    return '/verify-email?result=verified';
  } catch (error) {
    if (error instanceof ApiError && error.code === 'LINK_SPENT') return '/verify-email?result=expired';
    throw error;
  }
}

async function signUpWith(email: string, password: string): Promise<SignUp | null> {
  const all = await signUpsOf(email);
  const hashes = all.flatMap((signUp) => ('uid' in signUp ? [] : signUp.password_hash));
  const hash = await findHash(password, hashes);
  const uid = !hash && hashes.length < all.length ? await uidWithPassword(email, password) : undefined;
  return all.find((signUp) => ('uid' in signUp ? signUp.uid === uid : signUp.password_hash === hash)) ?? null;
}

export async function verifyWithPassword(token: string, password: string, visitor: Visitor): Promise<void> {
  const link = await findLink('verify', token);
  const { email } = link;
  const signUp = await limitPasswordAttempts({ email, ...visitor }, () => signUpWith(email, password));
  if (!signUp) throw new ApiError(401, 'WRONG_PASSWORD', formatMessage('register.otherPassword'));
  await verify(link, signUp, visitor);
}
