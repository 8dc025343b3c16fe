import { inTransaction } from '@porunai/kit/db/database';
import { provedAccount } from './accounts';
import { openSession, type SignedIn } from './sessions';

export { holdAccount, phoneOf } from './accounts';
export { rememberAddress } from './addresses';
export { ensureAdmin, printablePassword, resetAdminPassword } from './admin';
export { callerOf, editorOf } from './callers';
export { cmsUserOf } from './cms-users';
export { firebaseForBrowsers, testFirebase } from './firebase/project';
export { limitingGuesses } from './guessing';
export { keepsPersonalData } from './personal-data';

/** Signs in the owner of a phone number that has just been proved. */
export function signInByPhone(phone: string): Promise<SignedIn> {
  return inTransaction(async () =>
    openSession({ account: await provedAccount({ phone }, 'phone'), method: 'phone' }),
  );
}
