import { expect, test } from 'vitest';
import { ADMIN } from '../../support/runner/stage.js';
import { ok } from '../../support/shop/client.js';
import { EDITOR, inviteEditor, signInToCms } from '../../support/steps/cms-api.js';
import { appCode, wrongAppCode } from '../../support/steps/two-step.js';
import { expectFailure, onDefaultDatabase, onPostgres, statusesOf } from '../../support/suite.js';

const PATH = '/api/admin/two-step';

onPostgres('two-step sign-in', (shop) => {
  let time = Date.now();
  let admin, key, recoveryCodes;
  const login = (code, who = ADMIN) => shop.post('/api/login', { ...who, code });
  const cmsLogin = (code, who = ADMIN) => shop.post('/cms/admin/login', { ...who, code });
  async function nextCode() {
    await shop.process.setClock((time += 120_000));
    return appCode(key, time);
  }

  test('two-step sign-in is off until a code confirms it, and then the admin’s other sessions end', async () => {
    await shop.process.setClock(time);
    await inviteEditor(shop);
    admin = await shop.signIn(ADMIN);
    expectFailure(await admin.post(`${PATH}/confirm`, { code: '123456' }), 409, 'CONFLICT');
    expectFailure(await admin.post(`${PATH}/start`, { password: 'guess' }), 400, 'INVALID');
    const started = await ok(admin.post(`${PATH}/start`, ADMIN));
    ({ key } = started);
    expect(started.uri).toBe(
      `otpauth://totp/Porunai:admin%40example.com?issuer=Porunai&secret=${key}&algorithm=SHA1&digits=6&period=30`,
    );
    expectFailure(await admin.post(`${PATH}/confirm`, { code: wrongAppCode(key, time) }), 400, 'WRONG_CODE');
    expect(await ok(admin.get(PATH))).toEqual({ isOn: false, recoveryCodesLeft: 0 });
    const [other, cms, editor] = [
      await shop.signIn(ADMIN),
      await cmsLogin(),
      await signInToCms(shop, EDITOR),
    ];

    ({ recoveryCodes } = await ok(admin.post(`${PATH}/confirm`, { code: appCode(key, time) })));
    expect(await ok(admin.get(PATH))).toEqual({ isOn: true, recoveryCodesLeft: 10 });
    expectFailure(await other.get(PATH), 401, 'UNAUTHORIZED');
    expect((await shop.as(cms.body.data.token).get('/cms/admin/users/me')).status).toBe(401);
    const Cookie = /strapi_admin_refresh=[^;]+/.exec(cms.headers.get('Set-Cookie'))[0];
    expect((await shop.post('/cms/admin/access-token', {}, { Cookie })).status).toBe(401);
    await ok(editor.get('/cms/admin/users/me'));
    await ok(cmsLogin(undefined, EDITOR));
    expectFailure(await admin.post(`${PATH}/start`, ADMIN), 409, 'CONFLICT');
    expectFailure(await login(appCode(key, time)), 401, 'WRONG_CODE');
  });

  test('the panel asks for the code only after the right password, and takes it half a minute early or late', async () => {
    const code = await nextCode();
    for (const sent of [undefined, code])
      expectFailure(await login(sent, { ...ADMIN, password: 'guess' }), 401, 'WRONG_PASSWORD');
    for (const none of [undefined, null, '', ' ']) expectFailure(await login(none), 401, 'CODE_NEEDED');
    for (const wrong of [appCode(key, time - 60_000), appCode(key, time + 60_000), '௧௨௩௪௫௬', 'a'.repeat(16)])
      expectFailure(await login(wrong), 401, 'WRONG_CODE');
    for (const right of [
      appCode(key, time - 30_000),
      code.replace(/.../, '$& '),
      appCode(key, time + 30_000),
    ])
      expect((await ok(login(right))).user.isAdmin).toBe(true);
  });

  test('the CMS gives no token, cookie or session before the code is right', async () => {
    const code = await nextCode();
    const sessionCount = async () => (await shop.sql('select id from strapi_sessions')).length;
    const before = await sessionCount();
    const refusals = [
      await cmsLogin(),
      await cmsLogin(wrongAppCode(key, time)),
      await cmsLogin([code]),
      await cmsLogin(code, { ...ADMIN, password: 'guess' }),
      await shop.post('/cms/ADMIN/Login/', { ...ADMIN, email: ADMIN.email.toUpperCase(), rememberMe: true }),
      await shop.post(`/cms/admin/login?password=${encodeURIComponent(ADMIN.password)}`, {
        email: ADMIN.email,
      }),
    ];
    expect(refusals.map(({ status, body }) => [status, body.data, body.error.details.code])).toEqual(
      ['CODE_NEEDED', 'WRONG_CODE', 'INVALID', undefined, 'CODE_NEEDED', undefined].map((why) => [
        400,
        null,
        why,
      ]),
    );
    for (const { headers } of refusals) expect(headers.getSetCookie().join()).not.toContain('strapi');
    expect(await sessionCount()).toBe(before);

    const { body, headers } = await cmsLogin(code);
    expect(headers.getSetCookie().join()).toMatch(/porunai_browser=.*strapi_admin_refresh=/);
    const cms = shop.as(body.data.token);
    await ok(cms.get('/cms/admin/users/me'));
    for (const kind of ['api-tokens', 'admin-tokens', 'transfer/tokens'])
      expect((await cms.post(`/cms/admin/${kind}`, { name: 'Lasting' })).status).toBe(404);
  });

  test('a code or a recovery code works once, even when it is sent to the panel and the CMS together', async () => {
    for (const code of [await nextCode(), recoveryCodes[0].toUpperCase()]) {
      const statuses = await statusesOf([login(code), cmsLogin(code), login(code), cmsLogin(code)]);
      expect(statuses.filter((status) => status === 200)).toHaveLength(1);
    }
    expect((await ok(admin.get(PATH))).recoveryCodesLeft).toBe(9);
  });

  test('a copy of the database holds neither the app’s key nor a recovery code', async () => {
    const rows = [
      await shop.sql('select * from account_authenticators'),
      await shop.sql('select * from account_recovery_codes'),
    ];
    expect(rows.map(({ length }) => length)).toEqual([1, 9]);
    const stored = JSON.stringify(rows) + Buffer.from(rows[0][0].sealed_key, 'base64');
    for (const secret of [key, ...recoveryCodes, ...recoveryCodes.map((code) => code.replaceAll('-', ''))])
      expect(stored).not.toContain(secret);
  });

  test('new recovery codes and turning it off need the password and a code, and end the old codes', async () => {
    for (const change of ['recovery-codes', 'turn-off']) {
      const send = (body) => admin.post(`${PATH}/${change}`, body);
      expectFailure(await send({ password: 'guess', code: recoveryCodes[1] }), 400, 'INVALID');
      expectFailure(await send(ADMIN), 400, 'CODE_NEEDED');
      expectFailure(await send({ ...ADMIN, code: recoveryCodes[0] }), 400, 'WRONG_CODE');
    }
    const renewed = await ok(admin.post(`${PATH}/recovery-codes`, { ...ADMIN, code: await nextCode() }));
    expectFailure(await login(recoveryCodes[1]), 401, 'WRONG_CODE');

    // As after the loss of the shop's secrets.
    await shop.sql(`update account_authenticators set sealed_key = '${'A'.repeat(80)}'`);
    expectFailure(await login(await nextCode()), 409, 'KEY_LOST');
    const off = await ok(admin.post(`${PATH}/turn-off`, { ...ADMIN, code: renewed.recoveryCodes[0] }));
    expect(off).toEqual({ isOn: false, recoveryCodesLeft: 0 });
    await ok(login());
    await ok(cmsLogin());
    expectFailure(await admin.post(`${PATH}/recovery-codes`, ADMIN), 409, 'CONFLICT');
  });
});

onDefaultDatabase('passwords chosen in the CMS', (shop) => {
  const errorsOf = ({ status, body }) => [
    status,
    ...body.error.details.errors.map(({ path, message }) => `${path}: ${message}`),
  ];
  const TOO_EASY = [
    400,
    expect.stringMatching(/^password: This password is too easy to guess\. Use 12 or more/),
  ];

  test('the CMS refuses a weak password under Profile, under Users and on an invitation, and changes nothing', async () => {
    const cms = await signInToCms(shop);
    const invited = await ok(
      cms.post('/cms/admin/users', { email: 'new@example.com', firstname: 'New', roles: [1] }),
    );
    const { registrationToken } = invited.data;
    const ways = [
      (password) =>
        cms.put('/cms/admin/users/me', { firstname: 'Changed', currentPassword: ADMIN.password, password }),
      (password) => cms.put('/cms/admin/users/1', { firstname: 'Changed', password }),
      (password) => cms.put('/cms/Admin/USERS/%31/', { password }),
      (password) =>
        shop.post('/cms/admin/register', { registrationToken, userInfo: { firstname: 'New', password } }),
    ];
    for (const set of ways) {
      for (const weak of ['Password1', 'Porunai-Admin-2026', 'Abcdefghijkl123'])
        expect(errorsOf(await set(weak))).toEqual(TOO_EASY);
      expect(errorsOf(await set('கொடி மரம் ஆறு மலை கடல் வானம் நிலா'))).toEqual([
        400,
        expect.stringContaining('at most 72 bytes'),
      ]);
      expect((await set(['Password1'])).status).toBe(400);
    }
    expect((await ok(cms.get('/cms/admin/users/me'))).data.firstname).toBe('Admin');
    await shop.signIn(ADMIN);
  });

  test('a password with half of a surrogate pair is refused at every door, and the shop stays up', async () => {
    const password = 'River-lamp-\ud800-jackfruit-7';
    const [admin, cms] = [await shop.admin(), await signInToCms(shop)];
    const invited = await ok(
      cms.post('/cms/admin/users', { email: 'odd@example.com', firstname: 'Odd', roles: [1] }),
    );
    const { registrationToken } = invited.data;
    expectFailure(await shop.post('/api/login', { ...ADMIN, password }), 401, 'WRONG_PASSWORD');
    const statuses = await statusesOf([
      shop.post('/cms/admin/login', { ...ADMIN, password }),
      shop.post('/cms/admin/register', { registrationToken, userInfo: { firstname: 'Odd', password } }),
      shop.post('/cms/admin/register-admin', { email: 'first@example.com', firstname: 'Odd', password }),
      admin.post(`${PATH}/start`, { password }),
      cms.put('/cms/admin/users/1', { password }),
      cms.put('/cms/admin/users/me', { password: ADMIN.password, currentPassword: password }),
    ]);
    expect(statuses).toEqual(Array(6).fill(400));
    await shop.signIn(ADMIN);
  });

  test('a password that ADMIN_PASSWORD could be is taken by the CMS, from someone who may set it', async () => {
    await inviteEditor(shop);
    const [cms, editor] = [await signInToCms(shop), await signInToCms(shop, EDITOR)];
    const password = 'river lamp jackfruit monsoon';
    expect((await shop.put('/cms/admin/users/1', { password })).status).toBe(401);
    expect((await editor.put('/cms/admin/users/1', { password })).status).toBe(403);
    for (const currentPassword of [undefined, 'guess']) {
      const refused = await cms.put('/cms/admin/users/me', { password, currentPassword });
      expect(errorsOf(refused)).toEqual([400, expect.stringMatching(/^currentPassword: /)]);
    }
    await shop.signIn(ADMIN);

    await ok(cms.put('/cms/admin/users/me', { password, currentPassword: ADMIN.password }));
    expect((await cms.get('/cms/admin/users/me')).status).toBe(401);
    await shop.signIn({ ...ADMIN, password });
    await ok(
      (await signInToCms(shop, { ...ADMIN, password })).put('/cms/admin/users/1', {
        password: ADMIN.password,
      }),
    );
    await shop.signIn(ADMIN);
  });
});
