import { resetAdminPassword } from '@porunai/accounts/service';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { bootForCommand } from './boot';

/** Works beside a running shop, which refuses the old password and its sessions from then on. */
export async function newAdminPassword(): Promise<void> {
  const { adminEmail, adminPassword } = environment();
  if (adminPassword) {
    throw new StartError(
      'The admin’s password is the one in ADMIN_PASSWORD, which each start sets again. Change it there, or remove it and run this again.',
    );
  }
  const strapi = await bootForCommand();
  const password = await resetAdminPassword();
  await strapi.destroy();
  console.log(`The admin is signed out everywhere.\n\n  Admin     ${adminEmail}\n  Password  ${password}\n`);
}
