import { firebaseForBrowsers } from '@porunai/accounts/service';
import { openApiDocument } from '@porunai/domain/api/openapi';
import { publicSettings } from '@porunai/domain/api/shop';
import { language } from '@porunai/domain/language';
import { PAYMENT_METHODS } from '@porunai/domain/payment';
import { serveSettings } from '@porunai/domain/settings';
import { contentIn } from '@porunai/domain/tamil/siblings';
import { db } from '@porunai/kit/database';
import { environment } from '@porunai/kit/environment';
import { route, type Route } from '@porunai/kit/routes';
import { pauseMessage, settings } from '@porunai/kit/settings';
import { deliveryOf } from '@porunai/messages/service';
import { offeredProviders } from '@porunai/payments/service';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the manifest is outside the compiled source
const VERSION: string = require('@porunai/kit/package.json').version;

/** Made once: it takes a while, and any edit or a new query misses the cache. */
let described: ReturnType<typeof openApiDocument> | undefined;

export const routes: Route[] = [
  route('GET /api/health', async () => {
    await db().raw('select 1');
    return { status: 'ok' };
  }),

  route('GET /api/openapi.json', () => {
    const { publicUrl, demo } = environment();
    return (described ??= openApiDocument({ version: VERSION, publicUrl, demo }));
  }),

  route('GET /api/shop', () => ({
    ...publicSettings.parse(serveSettings(contentIn(language(), settings()))),
    pauseMessage: pauseMessage(),
    hasBlockedPins: settings().blockedPins.length > 0,
    demo: environment().demo,
    paymentMethods: PAYMENT_METHODS.filter((method) => method in offeredProviders()),
    paymentProviders: offeredProviders(),
    publicUrl: environment().publicUrl,
    signIn: { sms: deliveryOf('sms'), mail: deliveryOf('mail'), firebase: firebaseForBrowsers() },
  })),
];
