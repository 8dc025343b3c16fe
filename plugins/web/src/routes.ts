import { firebaseForBrowsers } from '@porunai/accounts/service';
import { publicSettings } from '@porunai/domain/api/shop/shop';
import { language } from '@porunai/domain/i18n/locale';
import { PAYMENT_METHODS } from '@porunai/domain/money/payment';
import { serveSettings } from '@porunai/domain/settings/settings';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import { db } from '@porunai/kit/db/database';
import { diskFull } from '@porunai/kit/db/outage';
import { fullDiskMessage } from '@porunai/kit/disk/full-disk';
import { environment } from '@porunai/kit/config/environment';
import { route, type Route } from '@porunai/kit/http/routes';
import { pauseMessage, settings } from '@porunai/kit/config/settings';
import { canSendSms, deliveryOf } from '@porunai/messages/service';
import { offeredProviders } from '@porunai/payments/service';
import { apiDocument } from './reference/document';

export const routes: Route[] = [
  route('GET /api/health', async () => {
    if (fullDiskMessage()) throw diskFull();
    await db().raw('select 1');
    return { status: 'ok' };
  }),

  route('GET /api/openapi.json', apiDocument),

  route('GET /api/shop', () => ({
    ...publicSettings.parse(serveSettings(contentIn(language(), settings()))),
    pauseMessage: pauseMessage(),
    hasBlockedPins: settings().blockedPins.length > 0,
    sendsStockSms: canSendSms('backInStock'),
    whatsapp: deliveryOf('whatsapp'),
    demo: environment().demo,
    paymentMethods: PAYMENT_METHODS.filter((method) => method in offeredProviders()),
    paymentProviders: offeredProviders(),
    publicUrl: environment().publicUrl,
    signIn: { sms: deliveryOf('sms'), mail: deliveryOf('mail'), firebase: firebaseForBrowsers() },
  })),
];
