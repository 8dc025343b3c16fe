import { generateKeyPairSync } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { newBrowser, newPerson, newPhone, ok } from '../../support/shop/client.js';
import { INSTALL_MS, startFirebase } from '../../support/services/firebase.js';
import { openShop } from '../../support/shop/shop.js';
import { addressesOf, importPeople } from '../../support/steps/customers.js';
import { newStaff } from '../../support/steps/staff.js';
import { ADMIN } from '../../support/runner/stage.js';
import { DEFAULT_DATABASES, expectFailure } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const claimsOf = (idToken) => JSON.parse(Buffer.from(idToken.split('.')[1], 'base64url'));
/** The emulator's tokens are unsigned, so a test can change what one says. */
function altered(idToken, change) {
  const claims = Buffer.from(JSON.stringify({ ...claimsOf(idToken), ...change })).toString('base64url');
  return `${idToken.split('.')[0]}.${claims}.`;
}
/** Firebase counts whole seconds. */
const nextSecond = (idToken) =>
  until('the next second', () => Date.now() >= (claimsOf(idToken).auth_time + 1) * 1000);

describe.each(DEFAULT_DATABASES)('signing in through Firebase, on %s', (database) => {
  let firebase, shop;
  beforeAll(async () => {
    firebase = await startFirebase();
    shop = await openShop(database, firebase.settings);
  }, INSTALL_MS);
  afterEach(() => void (firebase.isDown = false));
  afterAll(async () => {
    await shop.process.stop();
    firebase.stop();
    expect(shop.process.output).not.toContain('eyJ');
  });

  const trade = (idToken) => shop.post('/api/login/firebase', { idToken });
  async function enter({ idToken }) {
    const { token, user } = await ok(trade(idToken));
    return { ...shop.as(token), user };
  }
  const order = async (shopper) =>
    (await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]))).order;
  const ordersOf = async (shopper) => (await ok(shopper.get('/api/orders'))).orders;
  async function expectRefused(idToken) {
    expectFailure(await trade(idToken), 401, 'SIGN_IN_REFUSED');
    expectFailure(await shop.as(idToken).get('/api/orders'), 401, 'UNAUTHORIZED');
  }

  /** Registers as the shop's form does, and opens Firebase's mail. Gives the link that Firebase's page goes on to. */
  async function register(who, browser) {
    const { idToken } = await firebase.register(who, { verified: false });
    await ok(shop.post('/api/register/firebase', { idToken }, browser));
    const { oobCode, oobLink } = (await firebase.mails(who.email)).at(-1);
    await firebase.asUser('update', { oobCode });
    return new URL(oobLink).searchParams.get('continueUrl').replace(shop.url, '');
  }
  async function registerAndVerify(who) {
    const browser = newBrowser();
    await shop.get(await register(who, browser), browser);
    return firebase.byPassword(who);
  }

  test('a password that a stranger registers at Firebase opens nothing when someone opens its mail', async () => {
    const [stranger, member] = [newPerson(), await shop.member()];
    const link = await register(stranger, newBrowser());
    expect((await shop.get(link)).headers.get('Location')).toMatch(/^\/verify-email#/);
    // This one goes around the shop's form, and the owner has used Google since.
    const planted = { email: member.email, password: 'planted words' };
    await firebase.register(planted);
    await enter(await firebase.byGoogle(member.email));
    for (const who of [stranger, planted]) {
      const { idToken } = await firebase.byPassword(who);
      expectFailure(await trade(idToken), 403, 'EMAIL_NOT_VERIFIED');
      expectFailure(await shop.as(idToken).get('/api/orders'), 401, 'UNAUTHORIZED');
    }
  });

  test('in another browser, Firebase’s link needs the password', async () => {
    const person = newPerson();
    const token = (await register(person)).split('=')[1];
    expectFailure(
      await shop.post('/api/verify-email', { token, password: 'a guess' }),
      401,
      'WRONG_PASSWORD',
    );
    await ok(shop.post('/api/verify-email', { token, ...person }));
    expect((await enter(await firebase.byPassword(person))).user.email).toBe(person.email);
  });

  test('a user made outside the shop reads nothing of the address’s owner, and is out once the owner comes', async () => {
    const person = newPerson();
    await ok(shop.post('/api/contact', { ...person, message: 'A private matter' }));
    await importPeople(shop, ['Email,Address', `${person.email},4 Cape Road 629001`]);
    const signedIn = await firebase.register(person);
    const assumed = await enter(signedIn);
    expect(await addressesOf(assumed)).toEqual([]);
    expect(await ok(assumed.get('/api/account/data'))).toMatchObject({ contactMessages: [], customer: null });

    const owner = shop.as((await firebase.byGoogle(person.email)).idToken);
    expect((await ok(owner.get('/api/account/data'))).contactMessages).toHaveLength(1);
    expect(await addressesOf(owner)).toMatchObject([{ street: '4 Cape Road' }]);
    for (const gone of [assumed, shop.as(signedIn.idToken)])
      expectFailure(await gone.get('/api/orders'), 401, 'UNAUTHORIZED');
  });

  test('a verified address reaches the same orders by the shop’s password, by Firebase’s and by Google', async () => {
    const member = await shop.member();
    const placed = await order(member);
    const byPassword = await registerAndVerify({ email: member.email, password: 'at Firebase' });
    const byGoogle = await firebase.byGoogle(member.email);
    for (const way of [await enter(byPassword), await enter(byGoogle), shop.as(byGoogle.idToken)]) {
      expect(await ordersOf(way)).toEqual([placed]);
      expect((await ok(way.post('/verify-token'))).user).toEqual({ ...member.user, authMethod: 'firebase' });
    }
    const admin = await shop.admin();
    expect(await ok(admin.get(`/admin/users?search=${member.email}`))).toMatchObject([
      { provider: 'google' },
    ]);
  });

  test('a phone reaches the same orders by the shop’s code and by Firebase’s', async () => {
    const shopper = await shop.shopper();
    const placed = await order(shopper);
    expect(await ordersOf(await enter(await firebase.byPhone(`+91${shopper.phone}`)))).toEqual([placed]);
    expect((await enter(await firebase.byPhone('+12025550143'))).user.phone).toBe('+12025550143');
  });

  test('an address that is not verified never reaches its owner’s account', async () => {
    const member = await shop.member();
    await order(member);
    const { idToken } = await firebase.register(
      { email: member.email, password: 'planted' },
      { verified: false },
    );
    expectFailure(await trade(idToken), 403, 'EMAIL_NOT_VERIFIED');
    expectFailure(await shop.as(idToken).get('/api/orders'), 401, 'UNAUTHORIZED');

    const byPhone = await firebase.byPhone(`+91${newPhone()}`);
    const claiming = await enter({ idToken: altered(byPhone.idToken, { email: member.email }) });
    expect(await ordersOf(claiming)).toEqual([]);
    await expectRefused((await firebase.asUser('signUp', { returnSecureToken: true })).idToken);
  });

  test('proving an address through Google discards a password that was registered on it', async () => {
    const stranger = { ...newPerson(), name: 'Stranger' };
    await ok(shop.post('/api/register', stranger));
    const link = await shop.linkFor(stranger.email);
    expect((await enter(await firebase.byGoogle(stranger.email, { name: 'Owner' }))).user.name).toBe('Owner');
    expect((await shop.get(link)).headers.get('Location')).toContain('expired');
    expectFailure(await shop.post('/api/login', stranger), 401, 'WRONG_PASSWORD');
  });

  test('the admin’s address at Firebase, even verified, is nobody', async () => {
    const { idToken } = await firebase.byGoogle(ADMIN.email.toUpperCase());
    expectFailure(await trade(idToken), 403, 'FORBIDDEN');
    expectFailure(await shop.as(idToken).get('/api/settings'), 401, 'UNAUTHORIZED');
  });

  test('staff sign in by the shop’s own password, and their address at Firebase is nobody', async () => {
    const person = { ...newStaff('manager'), password: 'four staff words' };
    await ok((await shop.admin()).post('/api/admin/staff', person));
    const { idToken } = await firebase.byGoogle(person.email);
    expectFailure(await trade(idToken), 403, 'FORBIDDEN');
    expectFailure(await shop.as(idToken).get('/api/admin/to-do'), 401, 'UNAUTHORIZED');
    await ok((await shop.signIn(person)).get('/api/admin/to-do'));
  });

  test('the allowed domains hold for a password at Firebase too', async () => {
    const { idToken } = await firebase.register({ email: 'someone@example.com', password: 'secret' });
    expectFailure(await trade(idToken), 400, 'INVALID', 'Only Gmail allowed');
  });

  test('a token that is expired, of another project or no token at all is refused', async () => {
    const { idToken } = await firebase.register(newPerson());
    for (const change of [
      { exp: 1 },
      { aud: 'demo-other' },
      { iss: 'https://example.com' },
      { sub: 'nobody' },
    ])
      await expectRefused(altered(idToken, change));
    for (const junk of ['a.b.c', '..', 'e30.e30.', 'e30.bnVsbA.']) await expectRefused(junk);
  });

  test('signing out ends that sign-in’s ID token too, and leaves the shopper’s others', async () => {
    const person = newPerson();
    const first = await firebase.register(person);
    const [leaving, twin] = [await enter(first), await enter(first)];
    await nextSecond(first.idToken);
    const second = await firebase.byPassword(person);
    await ok(leaving.post('/api/logout'));
    await expectRefused(first.idToken);
    expectFailure(await twin.get('/api/orders'), 401, 'UNAUTHORIZED');
    await ok(shop.as(second.idToken).post('/api/logout'));
    await expectRefused(second.idToken);
  });

  test('a password reset at Firebase, or at the shop, ends the sessions that rest on Firebase', async () => {
    const person = newPerson();
    const signedIn = await firebase.register(person);
    const shopper = await enter(signedIn);
    await nextSecond(signedIn.idToken);
    await firebase.asUser('sendOobCode', { requestType: 'PASSWORD_RESET', email: person.email });
    const [{ oobCode }] = await firebase.mails(person.email);
    await firebase.asUser('resetPassword', { oobCode, newPassword: 'new words' });
    expectFailure(await shopper.post('/verify-token'), 401, 'UNAUTHORIZED');
    await expectRefused(signedIn.idToken);

    const member = await shop.member();
    const { idToken } = await firebase.byGoogle(member.email);
    await ok(shop.as(idToken).get('/api/orders'));
    await nextSecond(idToken);
    await ok(shop.post('/api/forgot-password', member));
    const token = (await shop.linkFor(member.email)).split('#')[1];
    await ok(shop.post('/api/reset-password', { token, password: 'new words' }));
    await expectRefused(idToken);
  });

  test('a reset on either side leaves the new password as the only one', async () => {
    async function withTwoPasswords() {
      const member = await shop.member();
      const signedIn = await registerAndVerify({ email: member.email, password: 'at Firebase' });
      return { member, signedIn, email: member.email };
    }
    const here = await withTwoPasswords();
    await ok(shop.post('/api/forgot-password', here.member));
    const token = (await shop.linkFor(here.email)).split('#')[1];
    await ok(shop.post('/api/reset-password', { token, password: 'new words' }));
    await expect(firebase.byPassword({ email: here.email, password: 'at Firebase' })).rejects.toThrow(
      'EMAIL_NOT_FOUND',
    );
    expect((await enter(await firebase.byGoogle(here.email))).user.uid).toBe(here.member.user.uid);

    const there = await withTwoPasswords();
    await enter(there.signedIn);
    await nextSecond(there.signedIn.idToken);
    await firebase.asOwner('update', { localId: there.signedIn.localId, password: 'new words' });
    await enter(await firebase.byPassword({ email: there.email, password: 'new words' }));
    expectFailure(await there.member.get('/api/orders'), 401, 'UNAUTHORIZED');
    expectFailure(await shop.post('/api/login', there.member), 401, 'WRONG_PASSWORD');
  });

  test('an account with no password anywhere still gets a link to set one', async () => {
    const person = await shop.member();
    await shop.sql(`update accounts set password_hash = null where id = '${person.user.uid}'`);
    await ok(shop.post('/api/forgot-password', person));
    expect(await shop.linkFor(person.email)).toMatch(/^\/reset-password#/);
  });

  test('deleting a user removes them at Firebase', async () => {
    const signedIn = await firebase.register(newPerson());
    const { user } = await enter(signedIn);
    expect(await firebase.users(signedIn.localId)).toHaveLength(1);
    await ok((await shop.admin()).delete(`/admin/users/${user.uid}`));
    expect(await firebase.users(signedIn.localId)).toEqual([]);
    await expectRefused(signedIn.idToken);
  });

  test('while Firebase is down nobody is signed out, and a deletion holds here and is finished later', async () => {
    const [staying, leaving] = [await firebase.register(newPerson()), await firebase.register(newPerson())];
    const [stayer, leaver] = [await enter(staying), await enter(leaving)];
    await shop.process.setClock(Date.now());
    firebase.isDown = true;
    await ok(stayer.post('/verify-token'));
    expectFailure(await trade(staying.idToken), 503, 'FIREBASE_UNREACHABLE');
    await ok(leaver.delete('/api/account'));

    firebase.isDown = false;
    await expectRefused(leaving.idToken);
    await shop.process.setClock(Date.now() + 61_000);
    await until('the removal', async () => (await firebase.users(leaving.localId)).length === 0);
    await shop.process.setClock(null);
  });

  test('the panel’s test of Firebase passes while it answers, and fails while it is down', async () => {
    const admin = await shop.admin();
    const tryOut = () => ok(admin.post('/api/admin/opening/test', { service: 'firebase' }));
    expect((await tryOut()).fault).toBeNull();
    firebase.isDown = true;
    expect((await tryOut()).fault).toMatchObject({ cause: 'unreachable' });
  });

  test('without the emulator, an unsigned token is refused', async () => {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const key = {
      client_email: 'shop@example.com',
      private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    };
    const real = await openShop(database, {
      ...firebase.settings,
      FIREBASE_AUTH_EMULATOR_HOST: ' ',
      FIREBASE_SERVICE_ACCOUNT: JSON.stringify(key),
    });
    const { idToken } = await firebase.register(newPerson());
    expectFailure(await real.post('/api/login/firebase', { idToken }), 401, 'SIGN_IN_REFUSED');
    expect((await real.page('/account')).text).not.toMatch(/PRIVATE KEY|shop@example.com/);
    await real.process.stop();
  });
});
