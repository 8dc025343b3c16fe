import { newPerson, newPhone, ok } from '../../support/shop/client.js';
import { INSTALL_MS, startFirebase } from '../../support/services/firebase.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expect, test as base } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { signInWithPassword } from '../support/sign-in';

const GOOGLE = 'https://apis.google.com';

const test = base.extend({
  firebase: [
    async ({ sharedDatabase: _ }, provide) => {
      const firebase = await startFirebase();
      await provide(firebase);
      firebase.stop();
    },
    { scope: 'worker', timeout: INSTALL_MS },
  ],
  shopEnvironment: ({ firebase }, provide) => provide(firebase.settings),
  ownContext: true,
  otherOrigins: ({ firebase }, provide) => provide([firebase.url, GOOGLE]),
});

// Google's window needs this script, which the tests never fetch. The API's tests sign in with Google at the emulator.
test.beforeEach(({ context }) => context.route(`${GOOGLE}/**`, (route) => route.abort()));

const userIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('user')));

async function register(page, person) {
  const main = page.getByRole('main');
  await page.goto('/register1');
  await main.getByLabel('Full Name').fill(person.name);
  await main.getByLabel('Gmail address').fill(person.email);
  await main.getByLabel('Password').fill(person.password);
  await main.getByRole('button', { name: 'Register' }).click();
}

test('a shopper registers at Firebase, verifies, signs in, and stays signed in without its script', async ({
  page,
  firebase,
}) => {
  const [person, main] = [newPerson(), page.getByRole('main')];
  await register(page, { ...person, email: 'someone@example.com' });
  await expect(main.getByLabel('Gmail address')).toHaveAccessibleDescription('Only Gmail allowed');
  await register(page, person);
  await main.getByRole('link', { name: 'Back to Login' }).click();
  await expect(main.getByRole('heading', { name: 'Sign In' })).toBeVisible();
  await signInWithPassword(main, person);
  await expect(main.getByRole('alert')).toHaveText('Email not verified. Please check your Gmail inbox.');
  expect(await userIn(page)).toBeNull();
  await main.getByRole('button', { name: 'Send the verification email again' }).click();
  await expect(main.getByText('Verification email sent.')).toBeVisible();

  const mails = await firebase.mails(person.email);
  expect(mails.map(({ requestType }) => requestType)).toEqual(['VERIFY_EMAIL', 'VERIFY_EMAIL']);
  await page.goto(mails[1].oobLink);
  await expect(main.getByText('Your email is verified.')).toBeVisible();
  await main.getByRole('link', { name: 'Back to Login' }).click();
  await signInWithPassword(main, { ...person, password: 'not this' });
  await expect(main.getByRole('alert')).toHaveText('Login Failed: Wrong email or password.');
  await inspect(page, 'firebase-login');
  await signInWithPassword(main, person);
  await expect(page).toHaveURL('/home');
  expect(await userIn(page)).toMatchObject({
    name: person.name,
    email: person.email,
    authMethod: 'firebase',
  });

  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/my-account');
  await expect(main.getByText(person.email)).toBeVisible();
  expect(asked.filter((url) => url.includes('firebase') || url.startsWith(firebase.url))).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('firebase');
});

test('registering a taken address looks the same, and its owner gets a way to set the password', async ({
  page,
  firebase,
}) => {
  const [person, main] = [newPerson(), page.getByRole('main')];
  await firebase.register({ ...person, password: 'planted words' }, { verified: false });
  await register(page, person);
  await expect(page).toHaveURL('/verify-email');

  await page.goto('/forgot-password');
  await main.getByLabel('Email', { exact: true }).fill(person.email);
  await main.getByRole('button', { name: 'Send link' }).click();
  await expect(main.getByText('If this address has an account')).toBeVisible();
  const mails = await firebase.mails(person.email);
  expect(mails.map(({ requestType }) => requestType)).toEqual(['PASSWORD_RESET', 'PASSWORD_RESET']);
  await firebase.asUser('resetPassword', { oobCode: mails[0].oobCode, newPassword: person.password });
  await main.getByRole('button', { name: 'Back to Login' }).click();
  await signInWithPassword(main, person);
  await expect(page).toHaveURL('/home');
});

test('/otp signs in with Firebase’s code, across a reload, to the orders of that phone', async ({
  page,
  shop,
  firebase,
}) => {
  const [phone, main] = [newPhone(), page.getByRole('main')];
  const { order } = await ok(
    (await shop.shopper(phone)).order([{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]),
  );
  await page.goto('/otp?from=/orders');
  const [number, code] = [main.getByLabel('Mobile number'), main.getByLabel('6-digit code')];
  await expect(number).toHaveValue('+91');
  await number.press('Enter');
  await expect(number).toHaveAccessibleDescription('Please enter a valid phone number (e.g., +919876543210)');
  await inspect(page, 'firebase-otp');
  await number.fill(`+91 ${phone}`);
  await number.press('Enter');
  await code.press('Enter');
  await expect(code).toHaveAccessibleDescription('Please enter the OTP');

  await page.reload();
  await code.fill('1');
  await code.press('Enter');
  await expect(main.getByRole('alert')).toHaveText('Invalid OTP. Please try again.');
  await code.fill(await firebase.code(`+91${phone}`));
  await expect(main.getByText(order.orderNumber).first()).toBeVisible();
});

test('the admin and earlier shoppers still sign in with the shop’s own passwords', async ({
  page,
  shop,
  firebase,
}) => {
  const main = page.getByRole('main');
  await page.goto('/account');
  await signInWithPassword(main, await shop.member());
  await expect(page).toHaveURL('/home');

  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Sign in as the admin' }).click();
  await signInWithPassword(main, ADMIN);
  await expect(page.getByRole('heading', { name: 'Admin Dashboard' })).toBeVisible();
  expect(asked.filter((url) => url.startsWith(firebase.url))).toEqual([]);
});

test('Google’s button says so when its window cannot be opened', async ({ page }) => {
  await page.goto('/account');
  const script = page.waitForRequest(`${GOOGLE}/**`);
  await page.getByRole('button', { name: 'Continue with Google' }).click();
  await script;
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Google Sign-In Failed:');
});

test.describe('inside another app', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Linux; Android 13; wv) AppleWebKit/537.36 Mobile Safari/537.36 Instagram',
  });

  test('Google is not offered, and the phone code is', async ({ page }) => {
    await page.goto('/account');
    await expect(page.getByText('Google does not allow signing in from inside this app.')).toBeVisible();
    await expect(page.getByRole('button', { name: /Google/ })).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Sign in with your phone' })).toBeVisible();
  });
});
