import { signInByPhone } from '@porunai/accounts/service';
import { say } from '@porunai/domain/sentences';
import { forbidden } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import { deliveryOf } from '@porunai/messages/service';
import { sendCode, redeemCode } from './codes';

export const routes: Route[] = [
  route('POST /api/send-otp', async ({ input, address }) => {
    if (!deliveryOf('sms')) throw forbidden('otp.unavailable', 'NOT_OFFERED');
    await sendCode(input.phone, address);
    return { success: true, message: say('otp.sent') };
  }),

  route('POST /api/verify-otp', async ({ input }) => {
    await redeemCode(input.phone, input.otp);
    return { success: true, message: say('otp.verified'), ...(await signInByPhone(input.phone)) };
  }),
];
