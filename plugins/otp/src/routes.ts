import { signInByPhone } from '@porunai/accounts/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { forbidden } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { deliveryOf } from '@porunai/messages/service';
import { sendCode, redeemCode } from './codes';

export const routes: Route[] = [
  route('POST /api/send-otp', async ({ input, address }) => {
    if (!deliveryOf(input.channel)) throw forbidden('otp.unavailable', 'NOT_OFFERED');
    await sendCode(input.phone, address, input.channel);
    return { success: true, message: formatMessage('otp.sent') };
  }),

  route('POST /api/verify-otp', async ({ input }) => {
    await redeemCode(input.phone, input.otp);
    return { success: true, message: formatMessage('otp.verified'), ...(await signInByPhone(input.phone)) };
  }),
];
