import { createHmac } from 'node:crypto';
import { testFirebase } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { Service, ServiceFault, ServiceTest } from '@porunai/domain/api/shop/setup';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { redacted, secretsIn } from '@porunai/kit/logging/redaction';
import { invalid } from '@porunai/kit/http/errors';
import { secret } from '@porunai/kit/config/secrets';
import { testCloudinary } from '@porunai/media/service';
import { testMail, testSms, testWhatsApp } from '@porunai/messages/service';
import { testRazorpay } from '@porunai/payments/service';
import { testCourier } from '@porunai/shipping/service';

type Request = CheckedInput<'POST /api/admin/opening/test'>;

/** Each SMS costs money. */
const TESTS: RateLimit = { name: 'service-tests', limit: 30, perSeconds: 3600 };

export function settingsOf(service: Service): object | undefined {
  const {
    smtp: mail,
    msg91: sms,
    whatsapp,
    razorpay,
    firebase,
    cloudinary,
    shiprocket: courier,
  } = environment();
  return { mail, sms, whatsapp, razorpay, firebase, cloudinary, courier }[service];
}

function markOf(service: Service): { type: string; name: string; key: string } {
  return { type: 'app', name: 'service-test', key: service };
}

/** Keyed, so that a copy of the database gives no way to guess at a password. */
function fingerprintOf(service: Service): string {
  return createHmac('sha256', secret('service-tests'))
    .update(JSON.stringify(settingsOf(service)))
    .digest('hex');
}

/** A test of other settings says nothing about these. */
export async function lastTestOf(service: Service): Promise<ServiceTest | null> {
  if (!settingsOf(service)) return null;
  const kept = (await host().store.get(markOf(service))) as { of: string; test: ServiceTest } | null;
  return kept && kept.of === fingerprintOf(service) ? kept.test : null;
}

function faultOf({ service, email, phone }: Request): Promise<ServiceFault | null> {
  if (service === 'mail') return testMail(email ?? environment().adminEmail);
  if (service === 'courier') return testCourier();
  if (service !== 'sms' && service !== 'whatsapp')
    return { razorpay: testRazorpay, firebase: testFirebase, cloudinary: testCloudinary }[service]();
  if (!phone) throw invalid({ phone: 'address.phone' });
  return service === 'sms' ? testSms(phone) : testWhatsApp(phone);
}

/** Uses a service once, as the shop would, and remembers how it went. */
export async function testService(request: Request): Promise<ServiceTest> {
  const { service } = request;
  const at = now().toISOString();
  if (!settingsOf(service)) return { at, fault: { cause: 'notSetUp', detail: '' } };
  await consumeRateLimit(TESTS, '');
  const found = await faultOf(request);
  const fault = found && { ...found, detail: redacted(found.detail, secretsIn(environment())).slice(0, 200) };
  await host().store.set({ ...markOf(service), value: { of: fingerprintOf(service), test: { at, fault } } });
  return { at, fault };
}
