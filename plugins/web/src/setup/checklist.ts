import { hasTwoStep } from '@porunai/accounts/service';
import {
  catalogueCounts,
  currentBrand,
  hasOldSiteRedirects,
  policiesEdited,
  sellsFood,
} from '@porunai/catalogue/service';
import { SERVICES, SHOP_DETAILS, type SetupStatus, type Service } from '@porunai/domain/api/shop/setup';
import { POLICIES } from '@porunai/domain/pages/links';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { route, type Caller, type RequestContext, type Route } from '@porunai/kit/http/routes';
import { placesOfPin } from '@porunai/kit/places/pins';
import { settings } from '@porunai/kit/config/settings';
import { offeredProviders } from '@porunai/payments/service';
import { lastTestOf, settingsOf, testService } from './connection-tests';

const POLICIES_READ = { type: 'app', name: 'shop', key: 'policies-read' };
const NO_REDIRECTS_NEEDED = { type: 'app', name: 'shop', key: 'no-redirects-needed' };

/** The home district pays the local fee. It has a default, so it is asked for only if the shop's own PIN is elsewhere. */
function isDefaultDistrictWrong(): boolean {
  const { address, homeDistrict } = settings();
  const pin =
    address
      .match(/\b\d{3} ?\d{3}\b/g)
      ?.at(-1)
      ?.replace(' ', '') ?? '';
  const places = placesOfPin(pin);
  const isElsewhere = places.length > 0 && !places.some(({ district }) => district === homeDistrict);
  return homeDistrict === DEFAULT_SETTINGS.homeDistrict && isElsewhere;
}

function hasOwnBrand(): boolean {
  const { logo, tagline, hasOwnColor } = currentBrand();
  return settings().shopName !== DEFAULT_SETTINGS.shopName && Boolean(logo || tagline || hasOwnColor);
}

async function arePoliciesReviewed(): Promise<boolean> {
  return Boolean(await host().store.get(POLICIES_READ)) || (await policiesEdited()) >= POLICIES.length;
}

/** A service counts once it has passed its test: settings that were never tried may well be wrong. */
async function setupStatus({
  isProxyUnknown,
  caller,
}: RequestContext & { caller: Caller }): Promise<SetupStatus> {
  const { razorpay } = environment();
  // A shop needs no WhatsApp to open, so the list doesn't ask for it.
  const listed = SERVICES.filter((name) => name !== 'whatsapp' || settingsOf(name));
  const services = await Promise.all(
    listed.map(async (name) => ({
      name,
      isSetUp: Boolean(settingsOf(name)),
      lastTest: await lastTestOf(name),
    })),
  );
  const works = (service: Service): boolean =>
    services.some(({ name, lastTest }) => name === service && lastTest?.fault === null);
  const providers = Object.values(offeredProviders());
  const missingDetails = SHOP_DETAILS.filter((name) =>
    name === 'homeDistrict'
      ? isDefaultDistrictWrong()
      : !settings()[name] && (name !== 'fssai' || sellsFood()),
  );

  const steps: SetupStatus['steps'] = [
    { name: 'details', isDone: missingDetails.length === 0 },
    { name: 'brand', isDone: hasOwnBrand() },
    { name: 'payment', isDone: razorpay ? works('razorpay') : providers.some((name) => name !== 'test') },
    { name: 'signIn', isDone: works('sms') || works('whatsapp') || works('mail') || works('firebase') },
    { name: 'mail', isDone: works('mail') },
    { name: 'policies', isDone: await arePoliciesReviewed() },
    { name: 'product', isDone: (await catalogueCounts()).onSale > 0 },
    {
      name: 'redirects',
      isDone: hasOldSiteRedirects() || Boolean(await host().store.get(NO_REDIRECTS_NEEDED)),
    },
    { name: 'twoStep', isDone: await hasTwoStep(caller.id) },
  ];
  if (isProxyUnknown) steps.push({ name: 'proxy', isDone: false });
  return { steps, missingDetails, services, lacksWebhook: Boolean(razorpay && !razorpay.webhookSecret) };
}

export const setupRoutes: Route[] = [
  route('GET /api/admin/opening', setupStatus),
  route('POST /api/admin/opening/policies', async (request) => {
    await host().store.set({ ...POLICIES_READ, value: true });
    return setupStatus(request);
  }),
  route('POST /api/admin/opening/redirects', async (request) => {
    await host().store.set({ ...NO_REDIRECTS_NEEDED, value: true });
    return setupStatus(request);
  }),
  route('POST /api/admin/opening/test', ({ input }) => testService(input)),
];
