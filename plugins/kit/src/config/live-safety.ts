import type { OutsideServices } from './outside-services';
import type { Given } from './variables';

interface Judged extends OutsideServices {
  publicUrl: string;
  adminEmail: string;
  adminPassword: string;
  sampleData: boolean;
  rateLimits: boolean;
}

const LEAST_LENGTH = 12;
const LEAST_SURPRISES = 10;
const FIRST_GUESSES =
  /p[a@]ssw[o0]rd|admin(istrator)?|porunai|change-?me|welcome|letmein|iloveyou|secret|example|(19|20)\d\d/g;
const ROWS = [
  'abcdefghijklmnopqrstuvwxyz',
  '01234567890',
  'qwertyuiop',
  'asdfghjkl',
  'zxcvbnm',
  '!@#$%^&*()',
];

function follows(before: string, next: string): boolean {
  return ROWS.some((row) => row.includes(before + next) || row.includes(next + before));
}

/** A much-used word, the shop's own name, a repeat and a run along the keyboard each count as one character. */
function isWeakPassword(password: string, ownWords: string[]): boolean {
  const plain = ownWords
    .filter((word) => word.length > 3)
    .reduce((text, word) => text.replaceAll(word, '.'), password.toLowerCase())
    .replace(FIRST_GUESSES, '.')
    .replace(/(.+?)\1+/gu, '$1');
  const surprises = [...plain].filter(
    (next, at, all) => !(at > 1 && follows(all[at - 2]!, all[at - 1]!) && follows(all[at - 1]!, next)),
  );
  return [...password].length < LEAST_LENGTH || surprises.length < LEAST_SURPRISES;
}

function isOnThisMachine(url: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
}

function isInTheClear(service: { apiUrl: string } | undefined): boolean {
  return Boolean(service?.apiUrl.startsWith('http:') && !isOnThisMachine(service.apiUrl));
}

/** Why these settings must not meet real shoppers. A setting that could not be read is missing from `found`. */
export function unsafeForLive(found: Partial<Judged>, given: Given): string[] {
  const { publicUrl = '', adminEmail = '', adminPassword, razorpay, msg91 } = found;
  const ownWords = `${publicUrl} ${adminEmail}`.split(/\W+/);
  const checks: [unknown, string][] = [
    [
      publicUrl.startsWith('http:'),
      'PUBLIC_URL must be an https address, such as https://shop.example.com, when SHOP_MODE is live.',
    ],
    [
      adminPassword && isWeakPassword(adminPassword, ownWords),
      `ADMIN_PASSWORD is too weak for a live shop: use ${LEAST_LENGTH} or more characters that are hard to guess, such as four unrelated words.`,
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
    [isInTheClear(razorpay), 'RAZORPAY_API_URL must be an https address when SHOP_MODE is live.'],
    [isInTheClear(msg91), 'MSG91_API_URL must be an https address when SHOP_MODE is live.'],
    [
      given('NODE_TLS_REJECT_UNAUTHORIZED') === '0',
      'NODE_TLS_REJECT_UNAUTHORIZED cannot be 0 when SHOP_MODE is live: anyone could pose as the payment gateway.',
    ],
  ];
  return checks.filter(([isUnsafe]) => isUnsafe).map(([, sentence]) => sentence);
}
