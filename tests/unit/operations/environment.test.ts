import { readEnvironment } from '@porunai/kit/config/environment';
import pg from 'pg';
import { expect, test } from 'vitest';
import { nodeVersionError } from '../../../cli/launch/node-version.mjs';
import { DOCUMENTED_VARIABLES } from '../../support/shop/process.js';

const LIVE = { SHOP_MODE: 'live', PUBLIC_URL: 'https://nellaisweets.example' };
const RAZORPAY = { RAZORPAY_KEY_ID: 'rzp_live_x', RAZORPAY_KEY_SECRET: 'secret' };

test('with nothing set, the shop is a demo on SQLite at port 3000', () => {
  expect(readEnvironment({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    demo: true,
    publicUrl: 'http://127.0.0.1:3000',
    databaseUrl: undefined,
    adminEmail: 'admin@example.com',
    sampleData: true,
    rateLimits: true,
  });
});

test.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Shop.example.com/' }, 'https://shop.example.com'],
])('with %j the shop’s address is %s', (variables, url) => {
  expect(readEnvironment(variables).publicUrl).toBe(url);
});

test.each([
  [{ SHOP_MODE: 'production' }, 'SHOP_MODE must be demo or live, not "production".'],
  [{ PORT: '80a' }, 'PORT must be a whole number from 1 to 65535, not "80a".'],
  [{ PORT: '70000' }, 'PORT must be'],
  [{ PUBLIC_URL: 'shop.example.com' }, 'PUBLIC_URL must be'],
  [{ PUBLIC_URL: 'https://example.com/shop' }, 'PUBLIC_URL must be'],
  [{ DATABASE_URL: 'mysql://me:hunter2@db/shop' }, /^DATABASE_URL must look like (?!.*hunter2)/],
  [{ ADMIN_EMAIL: 'admin' }, 'ADMIN_EMAIL must be'],
  [{ ADMIN_PASSWORD: 'அ'.repeat(25) }, 'ADMIN_PASSWORD can be at most 72 bytes'],
  [{ CLOUDINARY_URL: 'https://key:hunter2@demo' }, /^CLOUDINARY_URL must look like (?!.*hunter2)/],
  [{ CLOUDINARY_NAME: 'demo', CLOUDINARY_KEY: 'key' }, 'CLOUDINARY_SECRET is not set'],
  [{ SMTP_URL: 'smtp://me:hunter2@mail.example.com' }, 'MAIL_FROM is not set'],
  [{ SMTP_URL: 'me:hunter2@mail', MAIL_FROM: 'a@example.com' }, /^SMTP_URL must look like (?!.*hunter2)/],
  [{ DATABASE_URL: 'postgres://u:[YOUR-PASSWORD]@db/shop' }, 'still has the provider’s placeholder'],
  [{ SMTP_URL: 'smtp://mail', MAIL_FROM: 'The shop' }, 'MAIL_FROM must be'],
  [{ MSG91_AUTH_KEY: 'key' }, 'MSG91_CODE_TEMPLATE is not set'],
  [{ RAZORPAY_KEY_ID: 'rzp_live_x', RAZORPAY_KEY_SECRET: 'secret' }, 'a demo must not take real money'],
  [{ RAZORPAY_KEY_ID: 'rzp_test_x' }, 'RAZORPAY_KEY_SECRET is not set'],
  [{ HOLD_SECONDS: '0' }, 'HOLD_SECONDS must be a whole number'],
  [{ MSG91_ORDER_TEMPLATES: 'shiped=1' }, 'MSG91_ORDER_TEMPLATES must look like confirmed=ID'],
  [{ MSG91_ORDER_TEMPLATES_TA: '64f0c1' }, 'The names are waiting, confirmed'],
  [{ MSG91_WEBHOOK_SECRET: 'short' }, 'MSG91_WEBHOOK_SECRET must be 20'],
  [{ WHATSAPP_TOKEN: 'token' }, 'WHATSAPP_PHONE_ID is not set'],
  [{ WHATSAPP_TOKEN: 'token', WHATSAPP_PHONE_ID: '+91 90000 00001' }, 'not the phone number'],
  [{ ...LIVE, WHATSAPP_TOKEN: 'token', WHATSAPP_PHONE_ID: '1' }, /^WHATSAPP_APP_SECRET and WHATSAPP_VERIFY/],
  [
    { ...LIVE, WHATSAPP_TOKEN: 'token', WHATSAPP_PHONE_ID: '1', WHATSAPP_API_URL: 'http://meta.example' },
    'WHATSAPP_API_URL must be an https',
  ],
  [{ CODES_PER_DAY: '0' }, 'CODES_PER_DAY must be a whole number'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be'],
  [{ FIREBASE_PROJECT_ID: 'shop' }, 'FIREBASE_API_KEY is not set'],
  [{ FIREBASE_PROJECT_ID: 'shop', FIREBASE_API_KEY: 'key' }, 'FIREBASE_SERVICE_ACCOUNT must be'],
  [
    {
      FIREBASE_PROJECT_ID: 'shop',
      FIREBASE_API_KEY: 'key',
      FIREBASE_SERVICE_ACCOUNT: '{"private_key":"hunter2"}',
    },
    /^FIREBASE_SERVICE_ACCOUNT must be (?!.*hunter2)/,
  ],
  [
    { SHOP_MODE: 'live', FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:9099' },
    'FIREBASE_AUTH_EMULATOR_HOST cannot be',
  ],
  [{ SAMPLE_DATA: 'no' }, 'SAMPLE_DATA must be true or false'],
  [{ SHOP_MODE: 'live', RATE_LIMITS: 'off' }, 'RATE_LIMITS cannot be off'],
  [{ SHOP_MODE: 'live', SAMPLE_DATA: 'true' }, 'SAMPLE_DATA cannot be true'],
  [{ SHOP_MODE: 'live' }, /^PUBLIC_URL must be an https address/],
  [{ ...LIVE, PUBLIC_URL: 'http://shop.example.com' }, /^PUBLIC_URL must be an https address/],
  [{ ...LIVE, ...RAZORPAY, RAZORPAY_KEY_ID: 'rzp_test_x' }, /^RAZORPAY_KEY_ID cannot be a test key/],
  [{ ...LIVE, ...RAZORPAY, RAZORPAY_API_URL: 'http://pay.example' }, /^RAZORPAY_API_URL must be an https/],
  [
    { ...LIVE, MSG91_AUTH_KEY: 'key', MSG91_CODE_TEMPLATE: '1', MSG91_API_URL: 'http://sms.example' },
    /^MSG91_API_URL must be an https/,
  ],
  [{ SHIPROCKET_EMAIL: 'a@b.example' }, /SHIPROCKET_PASSWORD is not set/],
  [
    {
      ...LIVE,
      SHIPROCKET_EMAIL: 'a@b.example',
      SHIPROCKET_PASSWORD: 'p',
      SHIPROCKET_PICKUP: 'Shop',
      SHIPROCKET_API_URL: 'http://ship.example',
    },
    /^SHIPROCKET_API_URL must be an https/,
  ],
  [{ ...LIVE, NODE_TLS_REJECT_UNAUTHORIZED: '0' }, /^NODE_TLS_REJECT_UNAUTHORIZED cannot be 0/],
  [{ LOG_FORMAT: 'xml' }, 'LOG_FORMAT must be text or json'],
  [{ PORT: 'x', SMTP_URL: 'y' }, /^The shop cannot start, for 2 reasons:\n- PORT .*\n- SMTP_URL.*\.$/],
])('%j is refused by name', (variables, sentence) => {
  expect(() => readEnvironment(variables)).toThrow(sentence);
});

test('a live shop refuses an admin’s password that is short or easy to guess, and never quotes it', () => {
  const weak = [
    ...['x7#Kq9!mZ2p', 'password1234', 'Admin@123456789', 'aaaaaaaaaaaaaaaa', 'halwahalwahalwa'],
    ...['qwertyuiopasdfgh', '123456789012', 'NellaiSweets@2026', 'ChangeMe-Please', ' '.repeat(14)],
  ];
  for (const ADMIN_PASSWORD of weak) {
    expect(() => readEnvironment({ ...LIVE, ADMIN_PASSWORD }), ADMIN_PASSWORD).toThrow(
      /^ADMIN_PASSWORD is too weak for a live shop: use 12 or more .* unrelated words\.$/,
    );
    expect(readEnvironment({ ADMIN_PASSWORD }).adminPassword).toBe(ADMIN_PASSWORD);
  }
  for (const ADMIN_PASSWORD of [
    'x7#Kq9!mZ2pw',
    'river lamp jaggery kite',
    'ஆறு விளக்கு பனை',
    '9f3c07be41d85a26',
    '',
  ])
    expect(readEnvironment({ ...LIVE, ...RAZORPAY, ADMIN_PASSWORD })).toMatchObject({
      demo: false,
      sampleData: false,
      logFormat: 'json',
    });
});

test.each([
  ['u:p@db/shop?sslmode=require&channel_binding=require', { ssl: {}, password: 'p' }],
  ['u:p@db:25060/shop?ssl-mode=REQUIRED', { ssl: {}, port: 25060 }],
  ['u:p@db/shop?ssl=require', { ssl: {} }],
  ['u:p@db/shop?sslmode=verify-full&sslrootcert=system', { ssl: {} }],
  ['u.ref:p@db/shop?pgbouncer=true&sslmode=disable', { ssl: false, user: 'u.ref' }],
  ['u:a#b$c@d/e?f:g 100%@db/shop', { password: 'a#b$c@d/e?f:g 100%' }],
  ['u:12/p%ff@db/shop', { password: '12/p%ff' }],
  ['u:p%40%25%E0%AE%85@db/shop', { password: 'p@%அ' }],
  ['u@server:p@db/shop', { user: 'u@server', password: 'p' }],
  ['db:5432/shop?user=u@server&password=p', { user: 'u@server', password: 'p' }],
  ['u:p@db/shop?application_name=a@b&options=-c%20a%3Db', { password: 'p', options: '-c a=b' }],
  ['u@/shop?host=/run/postgresql', { host: '/run/postgresql', user: 'u' }],
])('the database at %s is understood', (address, expected) => {
  const { databaseUrl } = readEnvironment({ DATABASE_URL: `postgresql://${address}` });
  const read = new pg.Client({ connectionString: databaseUrl }).connectionParameters;
  expect({ ...read, password: read.password }).toMatchObject({ host: 'db', database: 'shop', ...expected });
  if (expected.ssl) expect(read.ssl).toEqual({});
});

test.each([
  ['smtp://me:p@$$#word@mail.example.com', { auth: { pass: 'p@$$#word' } }],
  ['smtp://mail.example.com', { port: 587, secure: false, auth: undefined }],
  [
    'smtps://me%40example.com:a%25b@mail.example.com/',
    { port: 465, auth: { user: 'me@example.com', pass: 'a%b' } },
  ],
  [
    'smtp://me@example.com:a/b#c@d:e 100%@mail.example.com:465',
    { secure: true, auth: { pass: 'a/b#c@d:e 100%' } },
  ],
])('the mail server %s is understood', (SMTP_URL, expected) => {
  expect(readEnvironment({ SMTP_URL, MAIL_FROM: 'The Shop <Shop@example.com>' }).smtp).toMatchObject({
    host: 'mail.example.com',
    from: 'shop@example.com',
    ...expected,
  });
});

test('proxies are trusted by their number or their addresses, and none by default', () => {
  const trusts = (TRUST_PROXY, address, hops) => readEnvironment({ TRUST_PROXY }).isProxy(address, hops);
  expect([trusts('', '127.0.0.1', 0), trusts('1', '192.0.2.1', 0), trusts('1', '192.0.2.1', 1)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(['10.1.2.3', '::1', '192.0.2.1'].map((address) => trusts('10.0.0.0/8, ::1', address, 3))).toEqual([
    true,
    true,
    false,
  ]);
});

test('.env.example explains every variable that the shop reads', () => {
  const read = new Set();
  const noting = (variables) => new Proxy(variables, { get: (_, name) => read.add(name) && variables[name] });
  for (const variables of [{}, LIVE]) readEnvironment(noting(variables));
  expect([...read, 'POSTGRES_PASSWORD'].sort()).toEqual(DOCUMENTED_VARIABLES.toSorted());
});

test('Node.js 20.19 and 22.12 are new enough, and what came before them is not', () => {
  expect(['20.19.0', '22.12.0', '24.0.0'].map(nodeVersionError)).toEqual([null, null, null]);
  for (const old of ['18.20.8', '20.18.3', '21.7.3', '22.11.0'])
    expect(nodeVersionError(old)).toContain(`this is ${old}.`);
});
