import { MIN_STAFF_PASSWORD } from '@porunai/domain/identity/sign-up-rules';
import type { StaffRole } from '@porunai/domain/staff/roles';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { inTransaction } from '@porunai/kit/db/database';
import { invalid } from '@porunai/kit/http/errors';
import { queueMessages } from '@porunai/messages/service';
import { INVITATION_DAYS, linkSpent, lookUpLink, newLink, redeemLink } from '../sign-in/email-links';
import { rememberSignIn, type Visitor } from '../sign-in/known-places';
import { resetPasswordAttempts } from '../sign-in/password-attempts';
import { hashPassword } from '../sign-in/password-hashes';
import { openSession, type SignedIn } from '../sign-in/sessions';
import { accounts } from '../tables';

/** Gives the link too, since the shop may have no mail. Call it in a transaction, with the address locked. */
export async function invite(email: string, role: StaffRole): Promise<string> {
  const { shopName } = settings();
  const link = environment().publicUrl + (await newLink('invite', { email, counters: [] }));
  const text = [
    `You are invited to work in the panel of ${shopName}. Your role is: ${role}.`,
    `Open this link within ${INVITATION_DAYS} days to choose your password:`,
    link,
    'If you do not work there, ignore this mail.',
    shopName,
  ].join('\n\n');
  await queueMessages({
    channel: 'mail',
    to: email,
    kind: 'staff-invitation',
    subject: `${shopName}: Choose your staff password`,
    text,
    link,
  });
  return link;
}

/** Sets the password and signs in. Null if the token is no invitation's. */
export async function acceptInvitation(
  token: string,
  password: string,
  visitor: Visitor,
): Promise<SignedIn | null> {
  const link = await lookUpLink('invite', token);
  if (!link) return null;
  if (password.length < MIN_STAFF_PASSWORD) throw invalid({ password: 'staff.password' });
  const { email } = link;
  const hash = await hashPassword(password);
  const signedIn = await inTransaction(async () => {
    await redeemLink(link);
    const [account] = await accounts()
      .where({ email })
      .whereNotNull('staff_role')
      .update({ password_hash: hash })
      .returning('*');
    if (!account) throw linkSpent();
    await rememberSignIn({ email, ...visitor });
    return openSession({ account, method: 'email' });
  });
  await resetPasswordAttempts(email);
  return signedIn;
}
