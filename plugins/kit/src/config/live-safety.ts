import { isWeakPassword, PASSWORD_ADVICE } from './admin-password';
import type { OutsideServices } from './outside-services';
import type { Given } from './variables';

interface Judged extends OutsideServices {
  publicUrl: string;
  adminEmail: string;
  adminPassword: string;
  sampleData: boolean;
  rateLimits: boolean;
}

function isOnThisMachine(url: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
}

function isInTheClear(service: { apiUrl: string } | undefined): boolean {
  return Boolean(service?.apiUrl.startsWith('http:') && !isOnThisMachine(service.apiUrl));
}

/** Why these settings must not meet real shoppers. A setting that could not be read is missing from `found`. */
export function unsafeForLive(found: Partial<Judged>, given: Given): string[] {
  const { publicUrl = '', adminPassword, razorpay, msg91, whatsapp } = found;
  const checks: [unknown, string][] = [
    [
      publicUrl.startsWith('http:'),
      'PUBLIC_URL must be an https address, such as https://shop.example.com, when SHOP_MODE is live.',
    ],
    [
      adminPassword && isWeakPassword(adminPassword, found),
      `ADMIN_PASSWORD is too weak for a live shop: use ${PASSWORD_ADVICE}.`,
    ],
    [found.sampleData, 'SAMPLE_DATA cannot be true when SHOP_MODE is live.'],
    [found.rateLimits === false, 'RATE_LIMITS cannot be off when SHOP_MODE is live.'],
    [
      given('FIREBASE_AUTH_EMULATOR_HOST'),
      'FIREBASE_AUTH_EMULATOR_HOST cannot be set when SHOP_MODE is live: anyone could sign in as anyone.',
    ],
    [
      razorpay?.keyId.startsWith('rzp_test_') && !isOnThisMachine(razorpay.apiUrl),
      'RAZORPAY_KEY_ID cannot be a test key (rzp_test_) when SHOP_MODE is live: a test card would buy real goods.',
    ],
    [isInTheClear(found.shiprocket), 'SHIPROCKET_API_URL must be an https address when SHOP_MODE is live.'],
    [isInTheClear(razorpay), 'RAZORPAY_API_URL must be an https address when SHOP_MODE is live.'],
    [isInTheClear(msg91), 'MSG91_API_URL must be an https address when SHOP_MODE is live.'],
    [isInTheClear(whatsapp), 'WHATSAPP_API_URL must be an https address when SHOP_MODE is live.'],
    [
      whatsapp && !(whatsapp.appSecret && whatsapp.verifyToken),
      'WHATSAPP_APP_SECRET and WHATSAPP_VERIFY_TOKEN must be set with WHATSAPP_TOKEN when SHOP_MODE is live: the shop would not hear of a failed message, or of a buyer’s STOP.',
    ],
    [
      given('NODE_TLS_REJECT_UNAUTHORIZED') === '0',
      'NODE_TLS_REJECT_UNAUTHORIZED cannot be 0 when SHOP_MODE is live: anyone could pose as the payment gateway.',
    ],
  ];
  return checks.filter(([isUnsafe]) => isUnsafe).map(([, sentence]) => sentence);
}
