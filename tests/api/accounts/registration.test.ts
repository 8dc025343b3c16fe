import { afterEach, expect, test } from 'vitest';
import { ADDRESS, newBrowser, newPerson, ok } from '../../support/shop/client.js';
import { ADMIN } from '../../support/runner/stage.js';
import { DEFAULT_DATABASES, expectFailure, onEachDatabase, statusesOf } from '../../support/suite.js';

const START = Date.now();
const UNVERIFIED = 'Email not verified. Please check your inbox for verification email.';

onEachDatabase('registering and passwords', (shop, database) => {
  const at = (seconds) => shop.process.setClock(START + seconds * 1000);
  const OWN = newBrowser();
  const register = (person, browser = OWN) => shop.post('/api/register', person, browser);
  const login = (person) => shop.post('/api/login', person);
  const open = async (link, browser = OWN) => (await shop.get(link, browser)).headers.get('Location');
  const verify = (link, password) => shop.post('/api/verify-email', { token: link.split('=')[1], password });
  const reset = (link, password) => shop.post('/api/reset-password', { token: link.split('#')[1], password });
  async function forgot(email) {
    await ok(shop.post('/api/forgot-password', { email }));
    return shop.linkFor(email);
  }
  afterEach(() => shop.process.setClock(null));

  test('a shopper registers, is refused until they open the mail, and then signs in', async () => {
    const person = {
      name: ' கோமதி ',
      email: ' Gomathi.K@Gmail.com ',
      password: 'கொடி மரம்'.normalize('NFD'),
    };
    expect((await register(person)).status).toBe(201);
    expectFailure(await login(person), 403, 'EMAIL_NOT_VERIFIED', UNVERIFIED);

    const [mail] = await shop.inbox('gomathi.k@gmail.com');
    expect(mail).toMatchObject({ channel: 'mail', subject: 'Porunai: Verify your email' });
    expect(mail.text).toContain(mail.link);
    const link = mail.link.replace(shop.url, '');
    expect((await shop.send('HEAD', link)).status).toBe(200);
    expect(await open(link)).toBe('/verify-email?result=verified');
    expect(await open(link)).toBe('/verify-email?result=expired');

    const { user } = await ok(
      login({ email: 'gomathi.k@gmail.com', password: 'கொடி மரம்'.normalize('NFC') }),
    );
    expect(user).toMatchObject({
      name: 'கோமதி',
      email: 'gomathi.k@gmail.com',
      authMethod: 'email',
      isAdmin: false,
    });
    expect((await shop.get(user.photo)).status).toBe(200);
    expectFailure(await login({ ...person, password: 'another' }), 401, 'WRONG_PASSWORD');
  });

  test('a form that is not complete is told what is wrong', async () => {
    const person = newPerson();
    for (const [change, message] of [
      [{ name: ' ' }, 'Fill all fields'],
      [{ email: undefined }, 'Fill all fields'],
      [{ password: '' }, 'Fill all fields'],
      [{ password: '12345' }, 'Password must be at least 6 characters'],
      [{ email: 'gmail.com' }, 'Valid email required'],
      [{ email: 'someone@example.com' }, 'Only Gmail allowed'],
      [{ email: 'someone@notgmail.com' }, 'Only Gmail allowed'],
      [{ email: 'someone@gmail.com.example.com' }, 'Only Gmail allowed'],
    ])
      expectFailure(await register({ ...person, ...change }), 400, 'INVALID', message);
    expectFailure(
      await login({ email: person.email }),
      400,
      'INVALID',
      'Please enter both email and password',
    );
    expect(await shop.inbox(person.email)).toEqual([]);
  });

  test('a verification link lasts a day, and a new one can be asked for', async () => {
    const [early, late] = [newPerson(), newPerson()];
    await at(0);
    for (const person of [early, late]) await ok(register(person));
    await at(86_399);
    expect(await open(await shop.linkFor(early.email))).toContain('verified');
    await at(86_400);
    expect(await open(await shop.linkFor(late.email))).toContain('expired');
    await ok(shop.post('/api/resend-verification', { email: late.email }));
    expect(await open(await shop.linkFor(late.email))).toContain('verified');
    await ok(login(late));
  });

  test('a reset link works once, for an hour, and ends every session and every other link', async () => {
    await at(0);
    const member = await shop.member();
    const stale = await forgot(member.email);
    await at(3600);
    expectFailure(await reset(stale, 'new words'), 400, 'LINK_SPENT');

    const [older, link] = [await forgot(member.email), await forgot(member.email)];
    await ok(member.get('/api/account'));
    expectFailure(await reset(link, 'short'), 400, 'INVALID');
    expect(await statusesOf([1, 2, 3].map(() => reset(link, 'new words')))).toEqual([200, 400, 400]);
    expectFailure(await reset(older, 'other words'), 400, 'LINK_SPENT');
    expectFailure(await member.get('/api/account'), 401, 'UNAUTHORIZED');
    expectFailure(await login(member), 401, 'WRONG_PASSWORD');
    expect((await ok(login({ ...member, password: 'new words' }))).user).toEqual(member.user);
  });

  test('a sign-in that is under way while the password is reset leaves no session', async () => {
    const member = await shop.member();
    const link = await forgot(member.email);
    const [, ...tries] = await Promise.all([
      ok(reset(link, 'new words')),
      ...[1, 2, 3, 4].map(() => login(member)),
    ]);
    for (const { body } of tries) expect((await shop.as(body.token).get('/api/account')).status).toBe(401);
  });

  test('a link that is opened in another browser verifies nothing without the password', async () => {
    const person = newPerson();
    await ok(register(person));
    const link = await shop.linkFor(person.email);
    for (const reader of [{}, newBrowser()])
      expect(await open(link, reader)).toBe(`/verify-email#${link.split('=')[1]}`);
    expectFailure(await verify(link, 'a guess'), 401, 'WRONG_PASSWORD');
    expectFailure(
      await verify(link, ''),
      400,
      'INVALID',
      'Please enter the password that you registered with',
    );
    expectFailure(await login(person), 403, 'EMAIL_NOT_VERIFIED');

    expect(await statusesOf([1, 2].map(() => verify(link, person.password)))).toEqual([200, 400]);
    await ok(login(person));
  });

  // The rest does not depend on the database.
  if (!DEFAULT_DATABASES.includes(database)) return;

  test('a link is good only for its own purpose', async () => {
    const person = newPerson();
    await ok(register(person));
    const token = (await shop.linkFor(person.email)).split('=')[1];
    expectFailure(await reset(`#${token}`, 'new words'), 400, 'LINK_SPENT');
    const other = (await forgot(person.email)).split('#')[1];
    expect(await open(`/api/verify-email?token=${other}`)).toContain('expired');
  });

  test.each(['before', 'after'])(
    'a password that a stranger registers %s the owner does never opens the account',
    async (when) => {
      const owner = newPerson();
      const stranger = { ...owner, name: 'Stranger', password: 'planted words' };
      for (const person of when === 'before' ? [stranger, owner] : [owner, stranger])
        await ok(register(person, person === owner ? OWN : newBrowser()));
      const [newest, oldest] = (await shop.inbox(owner.email)).map(({ link }) => link.replace(shop.url, ''));

      expect(await open(newest)).toContain('verified');
      expect(await open(oldest)).toContain('expired');
      expectFailure(await verify(oldest, stranger.password), 400, 'LINK_SPENT');
      expect((await ok(login(owner))).user.name).toBe(owner.name);
      expectFailure(await login(stranger), 401, 'WRONG_PASSWORD');
    },
  );

  test('a form on another site cannot register a password in the owner’s browser', async () => {
    const stranger = newPerson();
    const answer = await register(stranger, { ...OWN, 'Sec-Fetch-Site': 'cross-site' });
    expect([answer.status, answer.headers.get('Set-Cookie')]).toEqual([201, null]);
    expect(await open(await shop.linkFor(stranger.email))).toContain('#');
  });

  test('of two passwords from one browser, the one that is typed again counts', async () => {
    const person = newPerson();
    for (const password of [person.password, 'a typing slip']) await ok(register({ ...person, password }));
    const link = await shop.linkFor(person.email);
    expect(await open(link)).toContain('#');
    await ok(verify(link, person.password));
    await ok(login(person));
  });

  test('proving an address by a reset link discards the password that was registered on it', async () => {
    const stranger = newPerson();
    await ok(register(stranger));
    const verification = await shop.linkFor(stranger.email);
    await ok(reset(await forgot(stranger.email), 'the owner’s words'));
    expect(await open(verification)).toContain('expired');
    expectFailure(await login(stranger), 401, 'WRONG_PASSWORD');
    await ok(login({ ...stranger, password: 'the owner’s words' }));
  });

  test('registering twice with the same password is still one registration', async () => {
    const person = newPerson();
    await ok(register(person));
    await ok(register(person));
    expect(await open(await shop.linkFor(person.email))).toContain('verified');
    await ok(login(person));
  });

  test('no answer tells whether an address has an account, or is the admin’s', async () => {
    const admin = await shop.admin();
    await ok(admin.put('/api/settings', { allowedEmailDomains: [] }));
    const member = await shop.member({ ...newPerson(), email: 'member@example.com' });
    async function answersFor(email) {
      const person = { name: 'Stranger', email, password: 'planted words' };
      const answers = [];
      for (const path of ['login', 'forgot-password', 'resend-verification', 'register', 'login'])
        answers.push(await shop.post(`/api/${path}`, person).then(({ status, text }) => [status, text]));
      return answers;
    }
    const unknown = await answersFor('nobody@example.com');
    expect(unknown.map(([status]) => status)).toEqual([401, 200, 200, 201, 403]);
    expect(await answersFor(member.email)).toEqual(unknown);
    expect(await answersFor(ADMIN.email)).toEqual(unknown);

    expect((await shop.inbox(member.email))[0].subject).toBe('Porunai: You already have an account');
    expect(await shop.inbox(ADMIN.email)).toEqual([]);
    await ok(member.get('/api/account'));
    expect((await ok(login(member))).user).toEqual(member.user);
    expect((await ok(login(ADMIN))).user.isAdmin).toBe(true);

    await ok(admin.put('/api/settings', { allowedEmailDomains: ['example.com', 'example.org'] }));
    expectFailure(
      await register(newPerson()),
      400,
      'INVALID',
      'Only addresses at example.com, example.org are allowed',
    );
    await ok(admin.put('/api/settings', { allowedEmailDomains: ['gmail.com'] }));
  });

  test('two shoppers with the same password have different hashes', async () => {
    const twins = [await shop.member({ ...newPerson(), password: 'the same' })];
    twins.push(await shop.member({ ...newPerson(), password: 'the same' }));
    const ids = twins.map(({ user }) => `'${user.uid}'`).join();
    const rows = await shop.sql(`select password_hash from accounts where id in (${ids})`);
    const [first, second] = rows.map((row) => row.password_hash.split('$'));
    expect(first.slice(0, 4)).toEqual(['scrypt', '32768', '8', '3']);
    expect(first[5]).not.toBe(second[5]);
  });

  test('an e-mail address or a phone typed at checkout gives its owner no way into that order', async () => {
    const [buyer, member, neighbour] = [await shop.shopper(), await shop.member(), await shop.shopper()];
    const { sku } = await shop.pack('seedai');
    const shippingAddress = { ...ADDRESS, email: member.email, phone: neighbour.phone };
    await ok(buyer.order([{ sku, quantity: 1 }], { shippingAddress }));
    for (const other of [member, neighbour]) expect((await ok(other.get('/api/orders'))).orders).toEqual([]);
  });
});
