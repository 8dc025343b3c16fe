import { signInByPhone } from '@porunai/accounts/service';
import { say } from '@porunai/domain/sentences';
import { Refusal } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import { sendCode, redeemCode } from './codes';
import { offersPhoneSignIn } from './service';

export const routes: Route[] = [
  route('POST /api/send-otp', async ({ input, address }) => {
    if (!offersPhoneSignIn()) throw new Refusal(403, 'NOT_OFFERED', say('otp.unavailable'));
    await sendCode(input.phone, address);
    return { success: true, message: say('otp.sent') };
  }),

  route('POST /api/verify-otp', async ({ input }) => {
    await redeemCode(input.phone, input.otp);
    return { success: true, message: say('otp.verified'), ...(await signInByPhone(input.phone)) };
  }),
];
