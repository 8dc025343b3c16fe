import { secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { inTransaction } from '@porunai/kit/db/database';
import { forbidden } from '@porunai/kit/http/errors';
import { refundCounters } from '@porunai/kit/http/rate-limits';
import { countRequest, newLink } from '../sign-in/email-links';
import type { Visitor } from '../sign-in/known-places';
import { assertAllowedDomain, SIGN_UP_SECONDS } from '../sign-in/registration';
import { accounts, firebaseSignUps } from '../tables';
import { firebaseForBrowsers, isStillValid } from './client';
import { readProof, refused } from './sign-in';
import { sendVerificationMail } from './web-api';

/** Has Firebase send its verification mail, with a link that goes on to the shop's own. */
export async function registerAtFirebase(idToken: string, { address, browser }: Visitor): Promise<void> {
  if (!firebaseForBrowsers()) throw forbidden('login.notOffered', 'NOT_OFFERED');
  const { contact, firebase, name, isByPassword } = await readProof(idToken);
  // A token from before a reset could put the stranger's browser in the place of the owner's.
  if (!isByPassword || !('email' in contact) || !(await isStillValid(firebase, true))) throw refused();
  const { email } = contact;
  if (!(await accounts().where({ email }).first('id'))) assertAllowedDomain(email);
  const { request, link } = await inTransaction(async () => {
    const request = await countRequest('registration', email, address);
    await firebaseSignUps()
      .insert({ uid: firebase.uid, email, name, browser, expires_at: secondsFromNow(SIGN_UP_SECONDS) })
      .onConflict('uid')
      .merge();
    return { request, link: await newLink('verify', request) };
  });
  await sendVerificationMail(idToken, environment().publicUrl + link).catch(async (error: unknown) => {
    await refundCounters(request.counters);
    throw error;
  });
}
