import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newBrowser, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { restart } from '../../support/shop/shared-shop.js';
import { configure, LIVE, newData, startShop } from '../../support/shop/shop.js';
import { startSmtp } from '../../support/services/smtp.js';
import { ADMIN } from '../../support/runner/stage.js';
import { standIn } from '../../support/services/stand-in.js';
import { DEFAULT_DATABASES, expectFailure } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const AUTH_KEY = 'msg91-key-of-the-test';
const linkIn = (mail) => /https:\S+/.exec(mail.text)[0];

// A first start is slow, so each test goes on with the shop that the one before it left.
describe.each(DEFAULT_DATABASES)('a live shop with SMTP and MSG91, on %s', (database) => {
  let smtp, msg91, shop, owner;
  const texts = [];
  const secrets = [AUTH_KEY];
  let firstProcess;
  let smsAnswer;
  const mailRow = async (email) =>
    (await shop.sql(`select * from messages_outbox where recipient = '${email}'`))[0];

  beforeAll(async () => {
    smtp = await startSmtp();
    secrets.push(smtp.password);
    msg91 = await standIn(({ method, url, headers }, body) => {
      texts.push({ request: `${method} ${url}`, key: headers.authkey, ...JSON.parse(body) });
      secrets.push(texts.at(-1).recipients[0].otp);
      return smsAnswer?.(String(body)) ?? [200, { type: 'success', message: 'request-id' }];
    });
    shop = await startShop({ ...(await newData(database, { empty: true })), ...LIVE, ADMIN_PASSWORD: '' });
    firstProcess = shop.process;
    owner = { email: ADMIN.email, password: /Password +(\S+)/.exec(firstProcess.output)[1] };
    secrets.push(owner.password);
  });
  afterAll(async () => {
    await shop.process.stop();
    await smtp.stop();
    msg91.stop();
  });

  test('without them it offers no code and no registration, and the admin still signs in', async () => {
    expect((await ok(shop.get('/api/shop'))).signIn).toEqual({ sms: null, mail: null, firebase: null });
    for (const path of ['send-otp', 'register', 'forgot-password', 'resend-verification', 'login/firebase']) {
      const body = { ...newPerson(), phone: newPhone(), idToken: 'a.b.c' };
      expectFailure(await shop.post(`/api/${path}`, body), 403, 'NOT_OFFERED');
    }
    await ok(shop.post('/contact', { name: 'A', email: 'a@example.com', message: 'Hello' }));
    expect(await ok((await shop.signIn(owner)).get('/api/contact'))).toHaveLength(1);
  });

  test('the verification mail arrives by SMTP, with a link to the shop’s public address', async () => {
    const sms = { MSG91_AUTH_KEY: AUTH_KEY, MSG91_CODE_TEMPLATE: 'template-1', MSG91_API_URL: msg91.url };
    await configure(shop, { ...smtp.settings, ...sms });
    const person = { ...newPerson(), name: 'Visit evil.example' };
    const browser = newBrowser();
    await ok(shop.post('/api/register', person, { ...browser, 'X-Forwarded-Host': 'evil.example' }));
    const mail = await smtp.next(person.email);
    expect(mail.from.value).toEqual([{ name: 'My Shop', address: 'shop@example.com' }]);
    expect(mail.text.replaceAll(/token=[\w-]+/g, '')).not.toContain('evil');
    const link = new URL(linkIn(mail));
    expect(link.origin).toBe('https://shop.example.com');
    const opened = await shop.get(link.pathname + link.search, browser);
    expect(opened.headers.get('Strict-Transport-Security')).toBe('max-age=31536000');
    secrets.push(link.searchParams.get('token'), person.password, (await shop.signIn(person)).token);
  });

  test('what a visitor writes stays text in the mail to the shop, and adds no header or recipient', async () => {
    const name = 'கோமதி\r\nBcc: other@example.com';
    const message = '<img src=x onerror=alert(1)>\n.\nMAIL FROM:<x@example.com>';
    await ok(shop.post('/contact', { name, email: 'writer@example.com', message }));
    const mail = await smtp.next(ADMIN.email);
    expect(mail).toMatchObject({
      recipients: [ADMIN.email],
      subject: 'Message from கோமதி Bcc: other@example.com',
      html: expect.stringContaining('&lt;img src=x onerror=alert(1)&gt;'),
    });
    expect(mail.html).not.toContain('<img');
    expect(mail.replyTo.value[0].address).toBe('writer@example.com');
    expect(mail.text).toContain(message);
  });

  test('a mail that the server puts off waits sealed, outlasts a crash, and is sent once', async () => {
    const person = newPerson();
    smtp.refuseWith = 451;
    await shop.process.setClock(Date.now());
    await ok(shop.post('/api/register', person));
    await until('the first try', () => /RCPT TO 451\. It is tried again in 30 s/.test(shop.process.output));
    const waiting = JSON.stringify(await mailRow(person.email));
    await shop.process.stop('SIGKILL');

    smtp.refuseWith = null;
    await restart(shop);
    await shop.process.setClock(Date.now() + 200_000);
    const token = linkIn(await smtp.next(person.email)).split('=')[1];
    secrets.push(token);
    expect(waiting).not.toContain(token);
    await until('the mail to be marked', async () => (await mailRow(person.email)).status === 'sent');
    expect(await mailRow(person.email)).toMatchObject({ text: '', link: null, due_at: null });
    expect(smtp.to(person.email)).toHaveLength(1);
    await shop.process.setClock(null);
  });

  test('it prints the password that it made up once, and at the next start only where that is', () => {
    const [, file] = /Password +\(the one in (.+)\)/.exec(shop.process.output);
    expect(fs.readFileSync(file, 'utf8')).toBe(owner.password);
    expect(shop.process.output).not.toContain(owner.password);
  });

  test('a mail to an address that does not exist is given up', async () => {
    const person = newPerson();
    smtp.refuseWith = 550;
    await ok(shop.post('/api/register', person));
    await until('the mail to fail', async () => (await mailRow(person.email)).status === 'failed');
    expect(await mailRow(person.email)).toMatchObject({ tries: 1, due_at: null, text: '' });
    smtp.refuseWith = null;
  });

  test('the admin sees why a mail was not delivered and sends it again, but never sees or resends a sign-in link', async () => {
    const admin = await shop.signIn(owner);
    const listed = async () => (await ok(admin.get('/api/admin/undelivered'))).messages;
    async function failing(code, name, count) {
      smtp.refuseWith = code;
      await ok(shop.post('/api/contact', { name, email: 'writer@example.com', message: `Words of ${name}` }));
      await until('the mail to be listed', async () => (await listed()).length === count);
    }
    await failing(550, 'Nila', 2);
    await failing(451, 'Velu', 3);
    smtp.refuseWith = null;

    const messages = await listed();
    expect(messages).toMatchObject([
      { subject: 'Message from Velu', cause: 'busy', canRetry: true, nextTryAt: expect.any(String) },
      { subject: 'Message from Nila', cause: 'address', canRetry: true, nextTryAt: null },
      { subject: expect.stringContaining('Verify your email'), cause: 'address', canRetry: false },
    ]);
    expect(JSON.stringify(messages)).not.toMatch(/token|https?:|Words of/);
    expect((await ok(admin.get('/api/admin/to-do'))).undelivered).toBe(3);

    const ids = messages.map(({ _id }) => _id);
    expect(await ok(admin.post('/api/admin/undelivered/retry', { ids }))).toEqual({ count: 2 });
    expect(await ok(admin.post('/api/admin/undelivered/retry', { ids }))).toEqual({ count: 0 });
    for (const name of ['Nila', 'Velu'])
      await until('the mail', () => smtp.mails.some(({ text }) => text.includes(`Words of ${name}`)));
    expect(await ok(admin.post('/api/admin/undelivered/dismiss', { ids }))).toEqual({ count: 1 });
    expect(await listed()).toEqual([]);
  });

  test('a demo that sends real SMS offers no WhatsApp, whose codes anyone could read in the inbox', async () => {
    expect((await ok(shop.get('/api/shop'))).whatsapp).toBeNull();
    expectFailure(
      await shop.post('/send-otp', { phone: newPhone(), channel: 'whatsapp' }),
      403,
      'NOT_OFFERED',
    );
  });

  test('a phone code goes to MSG91 by its template, and signs in', async () => {
    const phone = newPhone();
    await ok(shop.post('/send-otp', { phone }));
    expect(texts).toEqual([
      {
        request: 'POST /api/v5/flow/',
        key: AUTH_KEY,
        template_id: 'template-1',
        recipients: [{ mobiles: `91${phone}`, otp: expect.stringMatching(/^\d{6}$/) }],
      },
    ]);
    secrets.push((await ok(shop.post('/verify-otp', { phone, otp: texts[0].recipients[0].otp }))).token);
    expect(await shop.sql("select * from messages_outbox where channel = 'sms'")).toEqual([]);
  });

  test.each([
    [
      'an error under status 200',
      (sent) => [200, { type: 'error', message: `${AUTH_KEY} refused: ${sent}` }],
    ],
    ['a page that is not JSON', () => [502, Buffer.from('Bad gateway')]],
  ])('when MSG91 answers with %s, the shopper hears that no code was sent', async (_, answer) => {
    smsAnswer = answer;
    expectFailure(await shop.post('/send-otp', { phone: newPhone() }), 503, 'NOT_SENT', 'Failed to send OTP');
  });

  test('no password, key, code, link or token is in the log, even when the database fails', async () => {
    const { token } = await shop.signIn(owner);
    const person = newPerson();
    secrets.push(token, person.password, person.email);
    for (const table of ['account_sign_ups', 'account_sessions'])
      await shop.sql(`alter table ${table} rename to ${table}_gone`);
    expect((await shop.post('/api/register', person)).status).toBe(500);
    expect((await shop.as(token).get(`/api/account?token=${token}`)).status).toBe(500);
    await until('both to be logged', () => shop.process.output.includes('GET /api/account failed'));

    const log = firstProcess.output.replace(owner.password, '') + shop.process.output;
    expect(log).toContain('MSG91 did not take a phone code');
    // A request's random id may have a code's six digits in it.
    const withoutIds = log.replaceAll(/"requestId":"[\da-f-]{36}"/g, '');
    expect(secrets.filter((secret) => withoutIds.includes(secret))).toEqual([]);
  });
});
