import { createHash } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import { newPerson, newPhone, ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { appCode, turnOnTwoStep, wrongAppCode } from '../../support/steps/two-step.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';

const START = Date.now();
const wrongFor = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');

onPostgres(
  'signing in',
  {
    settings: { RATE_LIMITS: 'on', CODES_PER_DAY: '200' },
    mayLog: /there were too many|too many wrong codes/,
  },
  (shop) => {
    const at = (seconds) => shop.process.setClock(START + seconds * 1000);
    const verify = (phone, otp) => shop.post('/api/verify-otp', { phone, otp });
    const send = (phone) => shop.post('/api/send-otp', { phone });
    afterEach(() => shop.process.setClock(null));

    test('a code from the inbox signs in, and the same number reaches the same account however it is typed', async () => {
      await at(0);
      expect((await shop.post('/send-otp', { phone: '+91 91987-65432' })).body.message).toBe(
        'OTP sent successfully!',
      );
      const [sms] = await ok(shop.get('/api/demo/inbox?to=+919198765432'));
      expect(sms).toMatchObject({
        channel: 'sms',
        to: '+919198765432',
        code: expect.stringMatching(/^\d{6}$/),
      });

      const first = await ok(shop.post('/verify-otp', { phone: '9198765432', code: sms.code }));
      expect(first).toMatchObject({
        message: 'OTP verified successfully',
        user: { phone: '+919198765432', authMethod: 'phone', isAdmin: false },
      });
      expect(await ok(shop.post('/verify-token', { token: first.token }))).toMatchObject({
        valid: true,
        user: first.user,
      });
      await at(30);
      expect((await shop.shopper('09198765432')).user.uid).toBe(first.user.uid);
    });

    test('a wrong number or a missing code is told what is wrong', async () => {
      expectFailure(await send('98765'), 400, 'INVALID', 'Please enter a valid 10-digit phone number');
      expectFailure(
        await send('1234567890'),
        400,
        'INVALID',
        'Enter a valid 10-digit Indian phone number starting with 6-9',
      );
      expectFailure(await verify(newPhone(), ''), 400, 'INVALID', 'Please enter OTP');
    });

    test('a code works once, even when it arrives four times together', async () => {
      const phone = newPhone();
      const code = await shop.sendCode(phone);
      expect(await statusesOf([1, 2, 3, 4].map(() => verify(phone, code)))).toEqual([200, 400, 400, 400]);
    });

    test('a code allows five tries, even when twenty arrive together', async () => {
      const phone = newPhone();
      const code = await shop.sendCode(phone);
      const answers = await Promise.all(Array.from({ length: 20 }, () => verify(phone, wrongFor(code))));
      expect(answers.filter(({ body }) => body.message === 'Invalid OTP. Please try again.')).toHaveLength(5);
      expectFailure(await verify(phone, code), 400, 'INVALID_OTP');
    });

    test('a code lasts five minutes', async () => {
      const [early, late] = [newPhone(), newPhone()];
      await at(0);
      const codes = [await shop.sendCode(early), await shop.sendCode(late)];
      await at(299);
      expect((await verify(early, codes[0])).status).toBe(200);
      await at(300);
      expectFailure(await verify(late, codes[1]), 400, 'INVALID_OTP');
    });

    test('a number gets one code in 30 seconds and five in an hour', async () => {
      const phone = newPhone();
      await at(0);
      expect(await statusesOf([1, 2, 3].map(() => send(phone)))).toEqual([200, 429, 429]);
      expect((await send(phone)).headers.get('Retry-After')).toBe('30');
      for (const seconds of [30, 60, 90, 120]) await at(seconds).then(() => ok(send(phone)));
      await at(150);
      expect((await send(phone)).headers.get('Retry-After')).toBe('3450');
      await at(3600);
      await ok(send(phone));
      expect(await shop.inbox(phone)).toHaveLength(6);
    });

    test('one network address gets its share of the day’s codes', async () => {
      await at(100_000);
      const statuses = await statusesOf(Array.from({ length: 63 }, () => send(newPhone())));
      expect(statuses.filter((status) => status === 429)).toHaveLength(3);
      await at(186_400);
      await ok(send(newPhone()));
    });

    test('a session ends at sign-out, and by itself after 90 days', async () => {
      await at(0);
      const [leaving, staying] = [await shop.shopper(), await shop.shopper()];
      await ok(leaving.post('/api/logout'));
      expect(await leaving.post('/api/verify-token')).toMatchObject({ status: 401, body: { valid: false } });
      await at(90 * 86_400 - 1);
      await ok(staying.get('/api/orders'));
      await at(90 * 86_400);
      expectFailure(await staying.get('/api/orders'), 401, 'UNAUTHORIZED');
    });

    test('the database holds no token, code, link or password that would sign anyone in', async () => {
      const [member, phone, pending] = [await shop.member(), newPhone(), newPerson()];
      await ok(shop.post('/api/register', pending));
      const link = (await shop.linkFor(pending.email)).split('=')[1];
      const code = await shop.sendCode(phone);
      const tables = ['accounts', 'account_sessions', 'account_sign_ups', 'account_links'];
      const rows = JSON.stringify(
        await Promise.all(tables.map((table) => shop.sql(`select * from ${table}`))),
      );
      for (const secret of [member.token, member.password, pending.password, link])
        expect(rows).not.toContain(secret);
      const [row] = await shop.sql(`select * from otp_codes where phone = '+91${phone}'`);
      expect(row.code_hash).toMatch(/^[0-9a-f]{64}$/);
      expect(row.code_hash).not.toBe(createHash('sha256').update(code).digest('hex'));
    });

    test('guessing the admin’s password is stopped after twenty tries', async () => {
      await at(20_000);
      const guess = () => shop.post('/api/login', { ...ADMIN, password: 'guess' });
      expectFailure(
        await shop.post('/api/login', { ...ADMIN, email: 'other@example.com' }),
        401,
        'WRONG_PASSWORD',
      );
      expect(await statusesOf(Array.from({ length: 21 }, guess))).toEqual([...Array(20).fill(401), 429]);
      await at(20_900);
      expect(
        (await ok(shop.post('/api/login', { ...ADMIN, email: ' Admin@Example.com' }))).user.isAdmin,
      ).toBe(true);
    });

    test('wrong two-step codes count as wrong passwords and are stopped after five, but a recovery code still signs in', async () => {
      const timeAt = (seconds) => START + seconds * 1000;
      await at(30_000);
      const admin = await shop.signIn(ADMIN);
      const { key, recoveryCodes } = await turnOnTwoStep(admin, { time: timeAt(30_000) });
      const login = (code, path = '/api/login') => shop.post(path, { ...ADMIN, code });
      const counted = async (name) =>
        (await shop.sql(`select count from kit_rates where key like '${name}:%' and count > 0`)).map(
          ({ count }) => count,
        );
      await shop.sql('delete from kit_rates');

      // Strapi's own limit would refuse the sixth.
      for (let turn = 0; turn < 6; turn++)
        expect((await login(undefined, '/cms/admin/login')).status).toBe(400);
      expectFailure(await login(), 401, 'CODE_NEEDED');
      expect(await counted('passwords-per-place')).toEqual([]);
      const wrong = wrongAppCode(key, timeAt(30_000));
      expect((await login(wrong, '/cms/admin/login')).status).toBe(400);
      expect(await statusesOf(Array.from({ length: 4 }, () => login(wrong)))).toEqual(Array(4).fill(401));
      expect(await counted('passwords-per-place')).toEqual([5]);
      for (const path of ['/api/login', '/cms/admin/login'])
        expect((await login(appCode(key, timeAt(30_030)), path)).status).toBe(429);
      expect((await ok(admin.get('/api/admin/to-do'))).alerts.map(({ code }) => code)).toContain(
        'TWO_STEP_CODE_GUESSED',
      );
      await ok(login(recoveryCodes[0]));

      await at(30_900);
      await ok(login(appCode(key, timeAt(30_900))));
      expect(await counted('app-codes-per-day')).toEqual([5]);
      await shop.sql(`update kit_rates set count = 20 where key like 'app-codes-per-day:%'`);
      expectFailure(await login(appCode(key, timeAt(30_930))), 429, 'RATE_LIMITED');
      await ok(admin.post('/api/admin/two-step/turn-off', { ...ADMIN, code: recoveryCodes[1] }));
    });

    test('a password changed in the CMS is the panel’s too, and ends the sessions of both', async () => {
      const [panel, cms] = [await shop.signIn(ADMIN), await signInToCms(shop)];
      const password = 'Kettle-mango-harbour-7';
      await ok(cms.put('/cms/admin/users/1', { password }));
      expect((await cms.get('/cms/admin/users/me')).status).toBe(401);
      expectFailure(await panel.get('/api/settings'), 401, 'UNAUTHORIZED');
      expectFailure(await shop.post('/api/login', ADMIN), 401, 'WRONG_PASSWORD');
      await ok(shop.post('/api/login', { ...ADMIN, password }));
    });
  },
);
