import { newPerson, ok } from '../../support/shop/client.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { openAccountMenu } from '../support/navigation';
import { arriveAs, signInWithCode, signInWithPassword } from '../support/sign-in';

const tokenIn = (page) => page.evaluate(() => localStorage.getItem('authToken'));

async function openModal(page, path = '/cart') {
  await page.goto(path);
  // The menu's place for notices appears once the page has come alive. Until then its link leads to a page.
  await page.locator('body > [aria-live]').first().waitFor({ state: 'attached' });
  await openAccountMenu(page);
  await page.getByRole('link', { name: 'Sign In / Register' }).click();
  return page.getByRole('dialog');
}

test('a shopper registers in the modal, opens the mail, and signs in', async ({ page, shop }) => {
  const person = newPerson();
  const modal = await openModal(page);
  await expect(modal.getByLabel('Email', { exact: true })).toBeFocused();
  await expect(modal.getByRole('button', { name: /Google/ })).toHaveCount(0);
  await modal.getByRole('button', { name: 'Sign In', exact: true }).click();
  await expect(modal.getByRole('alert')).toHaveText('Please enter both email and password');
  await inspect(page, 'modal-login');

  await modal.getByRole('button', { name: 'Create an account' }).click();
  const register = modal.getByRole('button', { name: 'Register' });
  await register.click();
  await expect(modal.getByRole('alert')).toHaveText('Fill all fields');
  await modal.getByLabel('Full Name').fill(person.name);
  await modal.getByLabel('Gmail address').fill('someone@example.com');
  await modal.getByLabel('Password').fill(person.password);
  await modal.getByRole('button', { name: 'Show' }).click();
  await expect(modal.getByLabel('Password')).toHaveAttribute('type', 'text');
  await register.click();
  await expect(modal.getByLabel('Gmail address')).toBeFocused();
  await expect(modal.getByLabel('Gmail address')).toHaveAccessibleDescription('Only Gmail allowed');
  await inspect(page, 'modal-register');
  await modal.getByLabel('Gmail address').fill(person.email);
  await register.click();
  await expect(modal.getByText('Verification email sent.')).toBeVisible();

  await expect(modal.getByLabel('Email', { exact: true })).toHaveValue(person.email);
  await signInWithPassword(modal, person);
  await expect(modal.getByRole('alert')).toHaveText(
    'Email not verified. Please check your inbox for verification email.',
  );
  await modal.getByRole('button', { name: 'Send the verification email again' }).click();
  await expect.poll(async () => (await shop.inbox(person.email)).length).toBe(2);

  await modal.getByRole('link', { name: /demo inbox/ }).click();
  await expect(modal).toBeHidden();
  await page.getByRole('link', { name: 'Open the link' }).first().click();
  await expect(page.getByText('Your email is verified.')).toBeVisible();
  await inspect(page, 'verified');

  await openModal(page);
  await signInWithPassword(modal, { ...person, password: 'not this' });
  await expect(modal.getByRole('alert')).toHaveText('Login Failed: Wrong email or password.');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await signInWithPassword(modal, person);
  await expect(modal.getByText('Login successful!')).toBeVisible();
  await page.clock.runFor(1000);
  await expect(modal).toBeHidden();
  await expect(page).toHaveURL('/cart');
  await openAccountMenu(page);
  await expect(page.getByRole('banner').getByText(person.name)).toBeVisible();
});

test('the modal takes a phone code, closes with Escape, and leads the admin to the panel', async ({
  page,
}) => {
  const modal = await openModal(page, '/');
  await modal.getByRole('button', { name: 'Sign in with your phone' }).click();
  await expect(modal.getByLabel('Mobile number')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(modal).toBeHidden();
  await expect(page.getByRole('banner').getByLabel('Account')).toBeFocused();

  await openModal(page, '/');
  await modal.getByRole('button', { name: 'Sign in with your phone' }).click();
  await signInWithCode(modal);
  await expect(page).toHaveURL('/home');
  const token = await tokenIn(page);
  await openAccountMenu(page);
  await inspect(page, 'account-menu');
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await expect(page).toHaveURL('/');
  expect(await tokenIn(page)).toBeNull();
  expect((await page.request.post('/verify-token', { data: { token } })).status()).toBe(401);

  await signInWithPassword(await openModal(page), ADMIN);
  await expect(page.getByRole('heading', { name: 'Admin Dashboard' })).toBeVisible();
});

test('a verification link that is opened in another browser asks for the password', async ({
  page,
  shop,
}) => {
  const [person, main] = [newPerson(), page.getByRole('main')];
  await shop.post('/api/register', person);
  await page.goto(await shop.linkFor(person.email));
  async function verify(password) {
    await main.getByLabel('Password').fill(password);
    await main.getByRole('button', { name: 'Verify my email' }).click();
  }
  await verify('not this');
  await expect(main.getByRole('alert')).toHaveText(
    'This is not the password that was registered with this address.',
  );
  await inspect(page, 'verify-password');
  await verify(person.password);
  await expect(main.getByText('Your email is verified.')).toBeVisible();
  await shop.signIn(person);
});

test('the pages register, refuse an unverified address, and replace a forgotten password', async ({
  page,
  shop,
}) => {
  const [person, main] = [newPerson(), page.getByRole('main')];
  await page.goto('/register1');
  await main.getByLabel('Full Name').fill(person.name);
  await main.getByLabel('Gmail address').fill(person.email);
  await main.getByLabel('Password').fill(person.password);
  await inspect(page, 'register');
  await main.getByRole('button', { name: 'Register' }).click();
  await expect(page).toHaveURL('/verify-email');
  await expect(main.getByText('Please check your inbox')).toBeVisible();
  await inspect(page, 'verify-email');

  await main.getByRole('link', { name: 'Back to Login' }).click();
  await expect(main.getByRole('heading', { name: 'Sign In' })).toBeVisible();
  await signInWithPassword(main, person);
  await expect(main.getByRole('alert')).toHaveText('Email not verified. Please check your Gmail inbox.');
  await inspect(page, 'account');
  await main.getByRole('button', { name: 'Forgot password?' }).click();
  await main.getByRole('button', { name: 'Send link' }).click();
  await expect(main.getByText('If this address has an account')).toBeVisible();

  const link = await shop.linkFor(person.email);
  async function choose(password) {
    await main.getByLabel('New password').fill(password);
    await main.getByRole('button', { name: 'Set password' }).click();
  }
  await page.goto(link);
  await choose('new words');
  await main.getByRole('link', { name: 'Continue Shopping' }).click();
  await expect(page).toHaveURL('/home');
  expect((await shop.as(await tokenIn(page)).get('/api/account')).body.user.email).toBe(person.email);
  await shop.signIn({ ...person, password: 'new words' });
  await page.goto(link);
  await choose('other words');
  await expect(main.getByRole('alert')).toContainText('already used');
  await inspect(page, 'reset-password');
});

test('the code field is filled from an SMS, and a wrong number or code is told so', async ({ page }) => {
  const main = page.getByRole('main');
  await page.goto('/otplogin');
  await main.getByLabel('Mobile number').fill('12345 67890');
  await main.getByRole('button', { name: 'Send OTP' }).click();
  await expect(main.getByLabel('Mobile number')).toHaveAccessibleDescription(/starting with 6-9/);
  await main.getByLabel('Mobile number').fill('+91 98765 00001');
  await main.getByRole('button', { name: 'Send OTP' }).click();
  const code = main.getByLabel('6-digit code');
  await expect(code).toHaveAttribute('autocomplete', 'one-time-code');
  await code.press('Enter');
  await expect(code).toHaveAccessibleDescription('Please enter OTP');
  await code.fill('1');
  await code.press('Enter');
  await expect(code).toHaveAccessibleDescription('Invalid OTP. Please try again.');
  await inspect(page, 'phone-code');
});

test('from= leads to a page of the shop, and never to another site', async ({ page, shop }) => {
  await arriveAs(page, await shop.shopper(), '/login?from=/orders%3Fstatus%3Dshipped');
  await expect(page).toHaveURL('/orders?status=shipped');
  for (const from of [
    '//evil.example',
    'https://evil.example',
    '/\\evil.example',
    '/.//evil.example',
    'javascript:1',
  ]) {
    await page.goto(`/login?from=${encodeURIComponent(from)}`);
    await expect(page).toHaveURL('/home');
  }
});

test('the five-minute check signs out on a refusal, and not on a lost connection or a failing server', async ({
  page,
  shop,
}) => {
  const shopper = await shop.shopper();
  await page.clock.install();
  const firstCheck = page.waitForResponse('**/verify-token');
  await arriveAs(page, shopper, '/my-account');
  await firstCheck;
  for (const trouble of [(route) => route.abort(), (route) => route.fulfill({ status: 503, json: {} })]) {
    await page.route('**/verify-token', trouble, { times: 1 });
    const asked = page.waitForRequest('**/verify-token');
    await page.clock.fastForward(300_000);
    await (await asked).response();
    await expect(page.getByRole('heading', { name: 'Your details' })).toBeVisible();
    expect(await tokenIn(page)).toBe(shopper.token);
  }
  await ok(shopper.post('/api/logout'));
  // Only a page that is still signed in asks again.
  const lastCheck = page.waitForResponse(
    (answer) => answer.url().endsWith('/verify-token') && answer.status() === 401,
  );
  await page.clock.fastForward(300_000);
  await lastCheck;
  await expect(page).toHaveURL('/login');
  expect(
    await page.evaluate(() =>
      ['authToken', 'user', 'isAuthenticated'].map((key) => localStorage.getItem(key)),
    ),
  ).toEqual([null, null, null]);
});

test('signing out with no connection still clears the phone, and says so', async ({ page, shop }) => {
  await arriveAs(page, await shop.shopper(), '/cart');
  await page.route('**/api/logout', (route) => route.abort());
  await openAccountMenu(page);
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await expect(page.getByText('Logout failed')).toBeVisible();
  expect(await tokenIn(page)).toBeNull();
});

test('a reload while reading the SMS does not lose the code', async ({ page, shop }) => {
  await page.goto('/orders');
  await page.getByLabel('Mobile number').fill('9000022222');
  await page.getByRole('button', { name: 'Send OTP' }).click();
  await expect(page.getByLabel('6-digit code')).toBeVisible();
  await page.reload();
  await page.getByLabel('6-digit code').focus();
  await inspect(page, 'sign-in-code');
  await page.getByLabel('6-digit code').fill((await shop.inbox('9000022222'))[0].code);
  await expect(page.getByText('No orders here yet')).toBeVisible();
});
