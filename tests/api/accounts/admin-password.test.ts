import { expect, test } from 'vitest';
import { newPerson, ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { turnOnTwoStep } from '../../support/steps/two-step.js';
import { launch } from '../../support/shop/process.js';
import { restart, sharedShop } from '../../support/shop/shared-shop.js';
import { newData } from '../../support/shop/shop.js';
import { ADMIN } from '../../support/runner/stage.js';
import { DEFAULT_DATABASES, expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { freePort } from '../../support/waiting.js';

async function command(settings, name = 'admin:password') {
  const running = launch(settings, { command: ['npm', 'run', '--silent', name] });
  return { code: await running.exited, output: running.output };
}

test.each(DEFAULT_DATABASES)(
  'a command gives the admin a new password while the shop runs, on %s',
  async (database) => {
    const shop = await sharedShop(database);
    const [panel, cms, shopper] = [await shop.admin(), await signInToCms(shop), await shop.shopper()];

    const { code, output } = await command({ ...shop.settings, PORT: new URL(shop.url).port });
    expect(code, output).toBe(0);
    const renewed = { email: ADMIN.email, password: /Password +(\S+)/.exec(output)[1] };
    expectFailure(await panel.get('/api/settings'), 401, 'UNAUTHORIZED');
    expect((await cms.get('/cms/admin/users/me')).status).toBe(401);
    expectFailure(await shop.post('/api/login', ADMIN), 401, 'WRONG_PASSWORD');
    await signInToCms(shop, renewed);
    await ok(shopper.get('/api/orders'));

    await shop.process.stop();
    await restart(shop, { ADMIN_PASSWORD: '' });
    expect((await shop.signIn(renewed)).user.isAdmin).toBe(true);
    expect(shop.process.output).not.toContain(renewed.password);
  },
);

onDefaultDatabase('a lost phone', (shop) => {
  test('a command turns two-step sign-in off while the shop runs, and signs the admin out', async () => {
    const panel = await shop.signIn(ADMIN);
    const { recoveryCodes } = await turnOnTwoStep(panel);
    const cms = await signInToCms(shop, { ...ADMIN, code: recoveryCodes[0] });

    const { code, output } = await command(shop.settings, 'admin:two-step');
    expect([code, output]).toEqual([0, expect.stringMatching(/^Two-step sign-in is now off/)]);
    expectFailure(await panel.get('/api/settings'), 401, 'UNAUTHORIZED');
    expect((await cms.get('/cms/admin/users/me')).status).toBe(401);
    const status = await ok((await shop.signIn(ADMIN)).get('/api/admin/two-step'));
    expect(status).toEqual({ isOn: false, recoveryCodesLeft: 0 });
  });
});

test('with ADMIN_PASSWORD set, the command says where the password is', async () => {
  const { code, output } = await command({ ...(await newData('sqlite')), ADMIN_PASSWORD: ADMIN.password });
  expect([code, output]).toEqual([
    1,
    expect.stringMatching(/^The admin’s password is the one in ADMIN_PASSWORD/),
  ]);
});

test.each(DEFAULT_DATABASES)(
  'a shopper’s account cannot become the admin’s by a change of ADMIN_EMAIL: %s',
  async (database) => {
    const shop = await sharedShop(database);
    const { email } = await shop.member(newPerson());
    const start = launch({ ...shop.settings, PORT: await freePort(), ADMIN_EMAIL: email });
    expect(await start.exited).toBe(1);
    expect(start.output).toContain(
      `ADMIN_EMAIL is ${email}, which belongs to a shopper: choose another address.`,
    );
  },
);
