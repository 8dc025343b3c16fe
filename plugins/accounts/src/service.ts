import { inTransaction } from '@porunai/kit/db/database';
import { verifiedAccount } from './accounts';
import { openSession, type SignedIn } from './sign-in/sessions';

export { lockAccount, phoneOf } from './accounts';
export { rememberAddress } from './addresses';
export { ensureAdmin, printablePassword, resetAdminPassword, resetAdminTwoStep } from './admin';
export { callerOf, editorOf } from './sign-in/authenticate';
export {
  addBlock,
  assertNotBlocked,
  blockedAmong,
  buyerKeyOfAccount,
  removeBlock,
  type AccountClues,
} from './blocks/blocks';
export { buyerKeyOf } from './blocks/buyer-key';
export { closeCmsSession, cmsUserOf, hasPassword, updateCmsUser } from './cms-users';
export { firebaseForBrowsers, testFirebase } from './firebase/client';
export { limitPasswordAttempts } from './sign-in/password-attempts';
export {
  checkSecondStepInCms,
  hasTwoStep,
  isCodeRefusal,
  limitPasswordsAndCodes,
  type CodeRefusal,
} from './two-step/second-step';
export { rememberSignIn } from './sign-in/known-places';
export { hasStaff } from './staff/members';
export { pastBuyer, registerPurchaseCheck } from './past-buyers';
export { eraseContactData, registerPersonalData } from './personal-data';
export { countChangedShoppers, shoppersWith, takeChangedShoppers, type Shopper } from './shoppers';
export { deleteAccount } from './users';
export { isAssumed } from './firebase/password-trust';
export { registerWaitingAddresses } from './waiting-address';

/** Signs in the owner of a phone number that has just been proved. */
export function signInByPhone(phone: string): Promise<SignedIn> {
  return inTransaction(async () =>
    openSession({ account: await verifiedAccount({ phone }, 'phone'), method: 'phone' }),
  );
}
