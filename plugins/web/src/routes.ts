import { firebaseForBrowsers } from '@porunai/accounts/service';
import { publicSettings } from '@porunai/domain/api/shop';
import { serveSettings } from '@porunai/domain/settings';
import { db } from '@porunai/kit/database';
import { environment } from '@porunai/kit/environment';
import { route, type Route } from '@porunai/kit/routes';
import { settings } from '@porunai/kit/settings';
import { deliveryOf } from '@porunai/messages/service';
import { offeredMethods } from '@porunai/payments/service';

export const routes: Route[] = [
  route('GET /api/health', async () => {
    await db().raw('select 1');
    return { status: 'ok' };
  }),

  route('GET /api/shop', () => ({
    ...publicSettings.parse(serveSettings(settings())),
    demo: environment().demo,
    paymentMethods: offeredMethods(),
    publicUrl: environment().publicUrl,
    signIn: { sms: deliveryOf('sms'), mail: deliveryOf('mail'), firebase: firebaseForBrowsers() },
  })),
];
