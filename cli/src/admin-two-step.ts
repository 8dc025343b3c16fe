import { resetAdminTwoStep } from '@porunai/accounts/service';
import { bootForCommand } from './boot';

/** For an admin who has lost both the phone and the recovery codes. It works beside a running shop. */
export async function turnOffAdminTwoStep(): Promise<void> {
  const strapi = await bootForCommand();
  const wasOn = await resetAdminTwoStep();
  await strapi.destroy();
  console.log(
    wasOn
      ? 'Two-step sign-in is now off, and the admin is signed out everywhere. Sign in with the password, and set it up again.'
      : 'Two-step sign-in is already off. Nothing was changed.',
  );
}
