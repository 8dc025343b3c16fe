import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { newBrowser, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { standIn } from '../../support/services/stand-in.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { applySettings } from '../../support/shop/shop.js';
import { ADMIN } from '../../support/runner/stage.js';
import { DEFAULT_DATABASES, expectFailure, statusesOf } from '../../support/suite.js';
import { formOf } from '../../support/files/pictures.js';
import { deliveredOrder } from '../../support/steps/reviews.js';
import { until } from '../../support/waiting.js';

const from = (address, browser) => ({ 'X-Forwarded-For': address, ...browser });
const times = (count, request) => statusesOf(Array.from({ length: count }, (_, index) => request(index)));
const refused = (statuses) => statuses.filter((status) => status === 429).length;
const write = (shop, address) =>
  shop.post('/contact', { name: 'A', email: 'a@example.com', message: 'Hello' }, from(address));
/** One of the 256 networks of a home line. */
const atHome = (index) => `2001:db8:0:${(index % 256).toString(16)}::1`;

describe.each(DEFAULT_DATABASES)('rate limits, on %s', (database) => {
  // The counters' SQL runs on PostgreSQL in sign-in.test.ts.
  let shop, admin;
  let time = Date.now();
  const wait = (seconds) => shop.process.setClock((time += seconds * 1000));
  beforeAll(async () => {
    shop = await sharedShop(database, { RATE_LIMITS: 'on', TRUST_PROXY: '127.0.0.1', CODES_PER_DAY: '100' });
    admin = await shop.admin();
  });
  beforeEach(async () => {
    await shop.process.runJobs('Saving alerts');
    for (const table of ['kit_rates', 'kit_alerts', 'account_known_places'])
      await shop.sql(`delete from ${table}`);
    await wait(60);
  });
  afterAll(() => shop.release());

  async function forThisTest(settings) {
    await applySettings(shop, settings);
    onTestFinished(() => applySettings(shop));
  }

  const end = () => (database === 'sqlite' ? time + 3_600_000 : `to_timestamp(${time / 1000 + 3600})`);
  const setCount = (key, count) => shop.sql(`insert into kit_rates values ('${key}', ${count}, ${end()})`);
  const alerts = async () => (await ok(admin.get('/api/admin/to-do'))).alerts;
  const alertCodes = async () => (await alerts()).map(({ code }) => code);
  const send = (address, phone = newPhone()) => shop.post('/send-otp', { phone }, from(address));
  const prove = async (phone) => shop.post('/verify-otp', { phone, otp: (await shop.inbox(phone))[0].code });
  const forgot = (address, person = newPerson()) => shop.post('/api/forgot-password', person, from(address));
  const login = (who, ...place) => shop.post('/api/login', who, from(...place));
  async function buy(shopper) {
    await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]));
    return shopper;
  }

  test('the contact form takes ten messages an hour from one address, whatever it claims to forward', async () => {
    await forThisTest({ TRUST_PROXY: '' });
    expect(refused(await times(12, (index) => write(shop, `192.0.2.${index}`)))).toBe(2);
    const answer = await write(shop, '192.0.2.99');
    expectFailure(answer, 429, 'RATE_LIMITED');
    expect(Number(answer.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await ok(admin.get('/api/contact'))).toHaveLength(10);
  });

  test('behind a configured proxy, the address that the proxy saw counts, and not what the client put before it', async () => {
    expect(refused(await times(11, (index) => write(shop, `198.51.100.${index}, 192.0.2.1`)))).toBe(1);
    for (const spelling of ['192.0.2.1:5000', '::ffff:192.0.2.1'])
      expect((await write(shop, spelling)).status).toBe(429);
    await ok(write(shop, '192.0.2.2'));
    await ok(write(shop, 'not an address'));
  });

  test('the addresses of one IPv6 network count as one', async () => {
    expect(refused(await times(11, (index) => write(shop, atHome(index))))).toBe(1);
    await ok(write(shop, '2001:db8:0:100::1'));
  });

  test('one network can sign only a few strangers up for news of a pack, and a buyer can try twenty photos an hour', async () => {
    const { sku } = await shop.stock('thattai', 0);
    const ask = (index) =>
      shop.post('/api/stock-alerts', { sku, email: `${index}@example.com` }, from(atHome(0)));
    expect(refused(await times(12, ask))).toBe(2);

    const { buyer, body } = await deliveredOrder(shop);
    const notPhoto = formOf(body({ photo: new File(['plain words'], 'a.jpg') }));
    expect(refused(await times(21, () => buyer.post('/api/reviews', notPhoto)))).toBe(1);
  });

  test('one network cannot use up the whole shop’s codes, however many addresses it has', async () => {
    expect(refused(await times(110, (index) => send(atHome(index))))).toBe(100);
    expect(refused(await times(30, (index) => send(`2001:db8:0:${index + 1}00::1`)))).toBe(10);
    expect(refused(await times(40, (index) => send(`198.51.100.${index}`)))).toBe(5);
    await ok(send('203.0.113.1'));
  });

  test('the owner hears once, on Home and by mail, that a network is refused, and can dismiss it', async () => {
    const mails = async () =>
      (await shop.inbox(ADMIN.email)).filter(({ text }) => text.includes('2001:db8:7::/56'));
    const flood = () => times(12, (index) => send(`2001:db8:7:${index}::1`));
    await flood();
    const [alert, ...others] = await alerts();
    expect([alert.code, others]).toEqual(['CODES_NETWORK_REFUSED', []]);
    expect(alert.message).toContain(
      'too many sign-in codes that nobody used from the network 2001:db8:7::/56',
    );
    await until('the mail', async () => (await mails()).length > 0);

    await ok(admin.post('/api/admin/alerts/dismiss', alert));
    await flood();
    for (const job of ['Saving alerts', 'Mailing alerts']) await shop.process.runJobs(job);
    expect(await alerts()).toEqual([]);
    expect(await mails()).toMatchObject([{ subject: 'Porunai needs your attention' }]);
  });

  test('a rush of real buyers through one address gets in, since a proved code gives its allowance back', async () => {
    for (let wave = 0; wave < 4; wave++) {
      const phones = Array.from({ length: 30 }, newPhone);
      await Promise.all(phones.map((phone) => ok(send('192.0.2.7', phone))));
      await Promise.all(phones.map((phone) => ok(prove(phone))));
    }
    expect(await alerts()).toEqual([]);
  });

  test('a phone that signs in again and again gets only three codes a day back', async () => {
    const phone = newPhone();
    for (let count = 0; count < 5; count++) {
      await ok(send('192.0.2.8', phone));
      await ok(prove(phone));
      await wait(30);
    }
    expect(await shop.sql("select count from kit_rates where key = 'codes-per-shop:'")).toEqual([
      { count: 2 },
    ]);
  });

  test('the whole shop sends only so many phone codes in a day, and keeps the last for people who have bought', async () => {
    const [buyer, other, visitor] = [
      await buy(await shop.shopper()),
      await buy(await shop.shopper()),
      await shop.shopper(),
    ];
    const countUpTo = (count) =>
      shop.sql(`update kit_rates set count = ${count} where key = 'codes-per-shop:'`);
    await wait(30);
    await countUpTo(59);
    await ok(send('192.0.2.50'));
    expect(await alertCodes()).toEqual(['CODES_CEILING_NEAR']);
    await countUpTo(77);
    expect(await times(5, (index) => send(`192.0.${index}.50`))).toEqual([200, 200, 200, 429, 429]);
    expect(await alertCodes()).toContain('CODES_CEILING_REACHED');

    expectFailure(await send('192.0.2.51', visitor.phone), 429, 'RATE_LIMITED');
    await countUpTo(99);
    await ok(send('192.0.2.51', buyer.phone));
    expectFailure(await send('192.0.2.51', other.phone), 429, 'RATE_LIMITED');
    await wait(86_400);
    await ok(send('192.0.2.51'));
    expect(await alerts()).toEqual([]);
  });

  test('someone who has bought gets a code and a link through a network that a stranger has used up', async () => {
    const [buyer, member] = [await buy(await shop.shopper()), await buy(await shop.member())];
    await wait(30);
    await setCount('codes-per-network:192.0.2.60', 30);
    await setCount('link-requests-per-network:192.0.2.60', 600);
    expect(await statusesOf([send('192.0.2.60'), forgot('192.0.2.60')])).toEqual([429, 429]);
    expect(await statusesOf([send('192.0.2.60', buyer.phone), forgot('192.0.2.60', member)])).toEqual([
      200, 200,
    ]);
  });

  test('a code that the SMS service plainly refused spends nothing, and one with no clear answer does', async () => {
    let smsAnswer = [200, { type: 'error', message: 'No balance' }];
    const msg91 = await standIn(() => smsAnswer);
    onTestFinished(() => msg91.stop());
    const sms = { MSG91_AUTH_KEY: 'key', MSG91_CODE_TEMPLATE: 'code', MSG91_API_URL: msg91.url };
    await forThisTest({ CODES_PER_DAY: '3', ...sms });
    const phone = newPhone();
    const ask = (to = phone) => shop.post('/send-otp', { phone: to });
    for (let count = 0; count < 6; count++) {
      await wait(30);
      expectFailure(await ask(), 503, 'NOT_SENT');
    }
    expectFailure(await ask(), 429, 'RATE_LIMITED');
    smsAnswer = [200, { type: 'success', message: 'id' }];
    await wait(30);
    await ok(ask());

    smsAnswer = [502, Buffer.from('Bad gateway')];
    expect(await times(3, () => ask(newPhone()))).toEqual([429, 503, 503]);
  });

  test('asking for links to addresses that have no account stops nobody from registering', async () => {
    await setCount('mails-per-shop:', 1598);
    expect(refused(await times(110, (index) => forgot(atHome(index))))).toBe(10);
    for (const address of [atHome(1), '192.0.2.41'])
      await ok(shop.post('/api/register', newPerson(), from(address)));
    // At the ceiling, an address with an account and one without get the same answer.
    expect(await statusesOf([forgot('192.0.2.42'), forgot('192.0.2.42', ADMIN)])).toEqual([429, 429]);
    expect(await alertCodes()).toEqual(
      expect.arrayContaining(['LINK_REQUESTS_NETWORK_REFUSED', 'MAILS_CEILING_REACHED']),
    );
  });

  test('an e-mail address gets five mails an hour, and a link that is used gives its allowance back', async () => {
    const person = newPerson();
    await setCount('registrations-per-network:192.0.2.20', 599);
    const browser = newBrowser();
    const register = (who) => shop.post('/api/register', who, from('192.0.2.20', browser));
    await ok(register(person));
    const link = await shop.linkFor(person.email);
    const resend = (index) => shop.post('/api/resend-verification', person, from(`192.0.2.${21 + index}`));
    expect(refused(await times(6, resend))).toBe(2);
    expect(await shop.inbox(person.email)).toHaveLength(5);

    expectFailure(await register(newPerson()), 429, 'RATE_LIMITED');
    await shop.get(link, browser);
    await ok(register(newPerson()));
  });

  test('right passwords are not guesses: a team signs in at once from one office', async () => {
    await setCount('passwords-per-network:192.0.2.30', 85);
    await setCount(`passwords-per-place:${ADMIN.email} 192.0.2.30`, 15);
    expect(await times(45, () => login(ADMIN, '192.0.2.30'))).toEqual(Array(45).fill(200));
  });

  test('signing in to an account of one’s own does not clear the count of wrong guesses', async () => {
    const member = await shop.member();
    await setCount('passwords-per-network:2001:db8::/56', 38);
    const guess = (index) => login({ ...newPerson(), password: 'guess' }, atHome(index));
    expect((await guess(1)).status).toBe(401);
    await ok(login(member, atHome(2)));
    expect(await times(3, guess)).toEqual([401, 429, 429]);
  });

  test('guesses at one e-mail address are limited from all networks together, at the CMS’s door too', async () => {
    await setCount(`passwords-per-email:${ADMIN.email}`, 98);
    const guess = (path, index) =>
      shop.post(path, { ...ADMIN, password: 'guess' }, from(`203.0.113.${index}`));
    expect((await guess('/api/login', 1)).status).toBe(401);
    expect((await guess('/cms/admin/login', 2)).status).toBe(400);
    for (const path of ['/api/login', '/cms/admin/login', '/cms/ADMIN/Login/'])
      expect((await guess(path, 3)).status, path).toBe(429);
    for (const email of [undefined, '', 0, [ADMIN.email]]) {
      const sidestep = await shop.post(`/cms/admin/login?email=${ADMIN.email}`, {
        email,
        password: ADMIN.password,
      });
      expect(sidestep.status).toBe(400);
    }
    expect(await alertCodes()).toEqual(['ADMIN_PASSWORD_GUESSED']);
  });

  test('no guessing locks the owner out of a browser or a network that they have used', async () => {
    const cookie = (await login(ADMIN, '192.0.2.70')).headers.get('Set-Cookie');
    expect(cookie).toMatch(/^porunai_browser=[\w-]{36}; Path=\/; Max-Age=\d+; HttpOnly; SameSite=Lax$/);
    const browser = { Cookie: cookie.split(';')[0] };
    // A password that a stranger has registered on the address looks right, and must not make their network known.
    const planted = { ...ADMIN, name: 'Stranger', password: 'planted words' };
    await ok(admin.put('/api/settings', { allowedEmailDomains: [] }));
    await ok(shop.post('/api/register', planted));
    expectFailure(await login(planted, '203.0.113.9'), 403, 'EMAIL_NOT_VERIFIED');

    await shop.sql('delete from kit_rates');
    await setCount(`passwords-per-email:${ADMIN.email}`, 100);
    await setCount('passwords-per-network:192.0.2.0/24', 200);
    expectFailure(await login(ADMIN, '203.0.113.9'), 429, 'RATE_LIMITED');
    await ok(login(ADMIN, '192.0.2.70'));
    await ok(shop.post('/cms/admin/login', ADMIN, from('192.0.2.70')));
    await ok(login(ADMIN, '198.51.100.9', browser));

    // Someone guesses from the owner's own network, as they can on a mobile network.
    await shop.sql(`update kit_rates set count = 20 where key like 'passwords-per-place:% 192.0.2.70'`);
    expectFailure(await login(ADMIN, '192.0.2.70'), 429, 'RATE_LIMITED');
    await ok(login(ADMIN, '192.0.2.70', browser));
  });
});
