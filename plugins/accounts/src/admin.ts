import { now } from '@porunai/kit/clock';
import { inTransaction, forUpdate } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { newId } from '@porunai/kit/db/ids';
import { secret } from '@porunai/kit/config/secrets';
import { StartError } from '@porunai/kit/config/start-error';
import { discardUnverified } from './accounts';
import {
  closeCmsSessionsOf,
  CMS_USER,
  createSuperAdmin,
  findCmsUser,
  hasPassword,
  updateCmsUser,
  type CmsUser,
} from './cms-users';
import { resetPasswordAttempts } from './sign-in/password-attempts';
import { closeSessionsOf } from './sign-in/sessions';
import { accounts, type AccountRow } from './tables';
import { resetCodeAttempts } from './two-step/authenticator';
import { hasTwoStep } from './two-step/second-step';
import { turnOffTwoStep } from './two-step/setup';

/** The admin's password is kept once, on its CMS user, so the same sign-in opens the panel and the CMS. */
async function findAdmin(): Promise<{ account?: AccountRow; cmsUser: CmsUser | null }> {
  const account = await accounts().whereNotNull('cms_user_id').first();
  return { account, cmsUser: account?.cms_user_id ? await findCmsUser({ id: account.cms_user_id }) : null };
}

function madeUpPassword(): string {
  return [newId(5).toUpperCase(), newId(5), newId(5), newId(5)].join('-');
}

function generatedPassword(): string {
  return secret('admin-password', madeUpPassword);
}

/** Makes the admin, or brings its address and password in line with the settings. */
export function ensureAdmin(): Promise<void> {
  const { adminEmail: email, adminPassword: password } = environment();
  return inTransaction(async () => {
    const { account, cmsUser: existing } = await findAdmin();
    const holder = await findCmsUser({ email });
    if (holder && holder.id !== existing?.id) {
      throw new StartError(
        `ADMIN_EMAIL is ${email}, which belongs to another user of the CMS: choose another address.`,
      );
    }
    const other = await accounts().where({ email }).whereNull('cms_user_id').first();
    if (other) {
      const who = other.staff_role ? 'a member of staff' : 'a shopper';
      throw new StartError(`ADMIN_EMAIL is ${email}, which belongs to ${who}: choose another address.`);
    }
    await discardUnverified(email);
    const cmsUser = existing ?? (await createSuperAdmin(email, password ?? generatedPassword()));
    if (cmsUser.email !== email || !cmsUser.isActive)
      await updateCmsUser(cmsUser.id, { email, isActive: true });
    if (existing && password && !(await hasPassword(existing, password)))
      await updateCmsUser(existing.id, { password });

    await accounts()
      .insert({
        id: account?.id ?? newId(),
        name: 'Admin',
        email,
        provider: 'email',
        cms_user_id: cmsUser.id,
        created_at: now(),
      })
      .onConflict('id')
      .merge(['email', 'cms_user_id']);
  });
}

/** The password that the shop made up, for as long as it is still the admin's. */
export async function printablePassword(): Promise<string | null> {
  if (environment().adminPassword) return null;
  const { cmsUser } = await findAdmin();
  return cmsUser && (await hasPassword(cmsUser, generatedPassword())) ? generatedPassword() : null;
}

/** Null for a wrong password. For the right one, a quick way to ask whether it still is. */
export async function adminPasswordCheck(password: string): Promise<(() => Promise<boolean>) | null> {
  const { cmsUser } = await findAdmin();
  if (!cmsUser?.isActive || !(await hasPassword(cmsUser, password))) return null;
  return async () => (await findAdmin()).cmsUser?.password === cmsUser.password;
}

/** Gives the admin a new password, which is kept nowhere in the clear. */
export function resetAdminPassword(): Promise<string> {
  return inTransaction(async () => {
    const { cmsUser } = await findAdmin();
    if (!cmsUser) throw new Error('The shop has no admin');
    const password = madeUpPassword();
    await updateCmsUser(cmsUser.id, { password });
    await resetPasswordAttempts(cmsUser.email);
    return password;
  });
}

/** For a lost phone, which may be signed in itself. Gives false, and changes nothing, if it is off. */
export function resetAdminTwoStep(): Promise<boolean> {
  return inTransaction(async () => {
    const { account, cmsUser } = await findAdmin();
    if (!account || !cmsUser) throw new Error('The shop has no admin');
    if (!(await hasTwoStep(account.id))) return false;
    await turnOffTwoStep(account.id);
    await closeSessionsOf(account.id);
    await closeCmsSessionsOf(cmsUser.id);
    await resetPasswordAttempts(cmsUser.email);
    return true;
  });
}

/** A new password, set here or in the CMS, signs its owner out of the panel and the CMS everywhere. */
export function watchAdminPassword(): void {
  host().db.lifecycles.subscribe({
    models: [CMS_USER],
    async afterUpdate({ params, result }) {
      if (!params.data?.password || !result) return;
      await inTransaction(async () => {
        const account = await forUpdate(accounts().where({ cms_user_id: result.id })).first();
        await closeCmsSessionsOf(result.id);
        if (!account) return;
        await closeSessionsOf(account.id);
        // Whoever guessed codes knew only the old password.
        await resetCodeAttempts(account.id);
      });
    },
  });
}
