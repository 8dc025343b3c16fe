import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newPerson, newPhone, ok } from '../../support/shop/client.js';
import { openShop } from '../../support/shop/shop.js';
import { ADMIN } from '../../support/runner/stage.js';
import { DEFAULT_DATABASES, expectFailure, statusesOf } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const from = (address) => ({ 'X-Forwarded-For': address });
const times = (count, request) => statusesOf(Array.from({ length: count }, (_, index) => request(index)));
const refused = (statuses) => statuses.filter((status) => status === 429).length;
const write = (shop, address) =>
  shop.post('/contact', { name: 'A', email: 'a@example.com', message: 'Hello' }, from(address));

describe.each(DEFAULT_DATABASES)('rate limits, on %s', (database) => {
  // The counters' SQL runs on both databases in sign-in.test.ts. Here one shop stands behind a proxy, and one does not.
  let proxied, direct;
  beforeAll(async () => {
    proxied = await openShop(database, { RATE_LIMITS: 'on', TRUST_PROXY: '127.0.0.1', CODES_PER_DAY: '3' });
    direct = await openShop(database, { RATE_LIMITS: 'on' });
  });
  afterAll(() => Promise.all([proxied, direct].map((shop) => shop.process.stop())));

  const inHours = (hours) =>
    database === 'sqlite' ? Date.now() + hours * 3_600_000 : `now() + interval '${hours} hours'`;

  test('the contact form takes ten messages an hour from one address, whatever it claims to forward', async () => {
    expect(refused(await times(12, (index) => write(direct, `192.0.2.${index}`)))).toBe(2);
    const answer = await write(direct, '192.0.2.99');
    expectFailure(answer, 429, 'RATE_LIMITED');
    expect(Number(answer.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await ok((await direct.admin()).get('/api/contact'))).toHaveLength(10);
  });

  test('behind a configured proxy, the address that the proxy saw counts, and not what the client put before it', async () => {
    expect(refused(await times(11, (index) => write(proxied, `198.51.100.${index}, 192.0.2.1`)))).toBe(1);
    for (const spelling of ['192.0.2.1:5000', '::ffff:192.0.2.1'])
      expect((await write(proxied, spelling)).status).toBe(429);
    await ok(write(proxied, '192.0.2.2'));
    await ok(write(proxied, 'not an address'));
  });

  test('the addresses of one IPv6 network count as one', async () => {
    expect(refused(await times(11, (index) => write(proxied, `2001:db8:0:1::${index}`)))).toBe(1);
    await ok(write(proxied, '2001:db8:0:2::1'));
  });

  test('signing in to an account of one’s own does not clear the count of wrong guesses', async () => {
    const member = await proxied.member();
    const login = (who) => proxied.post('/api/login', who, from('192.0.2.10'));
    const guess = () => login({ email: 'victim@gmail.com', password: 'guess' });
    expect(refused(await times(19, guess))).toBe(0);
    await ok(login(member));
    expect(await times(2, guess)).toEqual([401, 429]);
  });

  test('guesses at one e-mail address are limited from all networks together, at the CMS’s door too', async () => {
    await proxied.sql(
      `insert into kit_rates values ('passwords-per-email:${ADMIN.email}', 98, ${inHours(1)})`,
    );
    const guess = (path, index) =>
      proxied.post(path, { ...ADMIN, password: 'guess' }, from(`203.0.113.${index}`));
    expect((await guess('/api/login', 1)).status).toBe(401);
    expect((await guess('/cms/admin/login', 2)).status).toBe(400);
    for (const path of ['/api/login', '/cms/admin/login', '/cms/ADMIN/Login/'])
      expect((await guess(path, 3)).status, path).toBe(429);
    for (const email of [undefined, '', 0, [ADMIN.email]]) {
      const sidestep = await proxied.post(`/cms/admin/login?email=${ADMIN.email}`, {
        email,
        password: ADMIN.password,
      });
      expect(sidestep.status).toBe(400);
    }
  });

  test('an e-mail address gets five mails an hour, and one network address can ask for thirty', async () => {
    const person = newPerson();
    await ok(proxied.post('/api/register', person, from('192.0.2.20')));
    const resend = (index) => proxied.post('/api/resend-verification', person, from(`192.0.2.${21 + index}`));
    expect(refused(await times(6, resend))).toBe(2);
    expect(await proxied.inbox(person.email)).toHaveLength(5);
    expect(
      refused(await times(31, () => proxied.post('/api/forgot-password', newPerson(), from('192.0.2.40')))),
    ).toBe(1);
  });

  test('one network address cannot use up the whole shop’s codes or mails for the day', async () => {
    await proxied.sql(`insert into kit_rates values
    ('codes-per-address-daily:192.0.2.45', 300, ${inHours(24)}),
    ('mails-per-address-daily:192.0.2.45', 100, ${inHours(24)})`);
    for (const path of ['/send-otp', '/api/forgot-password'])
      expect(
        (await proxied.post(path, { ...newPerson(), phone: newPhone() }, from('192.0.2.45'))).status,
      ).toBe(429);
  });

  test('the whole shop sends only so many phone codes in a day', async () => {
    const send = (index) => proxied.post('/send-otp', { phone: newPhone() }, from(`192.0.2.${50 + index}`));
    expect(await times(5, send)).toEqual([200, 200, 200, 429, 429]);
    await until('the warning', () =>
      proxied.process.output.includes('reached its limit of 3 codes-per-shop'),
    );
    await proxied.process.setClock(Date.now() + 86_400_000);
    await ok(send(0));
  });
});
