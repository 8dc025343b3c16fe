import { newPhone } from '../../support/shop/client.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expect } from './expect';
import { setStorage } from './navigation';

export async function signInWithCode(page, phone = newPhone()) {
  await page.getByLabel('Mobile number').fill(phone);
  await page.getByRole('button', { name: 'Send OTP' }).click();
  const sms = await page.getByText(/\d{6} is your .+ sign-in code/).textContent();
  await page.getByLabel('6-digit code').fill(sms.slice(0, 6));
}

/** One phone gets a second code only after a wait. */
export async function signInAgain(page, shop, { phone }) {
  await shop.process.setClock(Date.now() + 60_000);
  await signInWithCode(page, phone);
  await expect(page).not.toHaveURL('/login');
  await shop.process.setClock(null);
}

export async function signInWithPassword(page, { email, password }) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
}

export function signInAsAdmin(page) {
  return signInWithPassword(page, ADMIN);
}

/** For tests that aren't about signing in. Gives the same new shopper as a client of the API. */
export async function signedIn(page, shop) {
  const shopper = await shop.shopper();
  await setStorage(page, {
    authToken: shopper.token,
    user: JSON.stringify(shopper.user),
    isAuthenticated: 'true',
  });
  return shopper;
}

/** Opens a page as someone who signed in earlier. */
export async function arriveAs(page, { token, user }, path) {
  await setStorage(page, { authToken: token, user: JSON.stringify(user) });
  await page.goto(path);
}
