import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formOf, logo } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { startCloudinary } from '../../support/services/cloudinary.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { commandLine, launch } from '../../support/shop/process.js';
import { startRazorpay } from '../../support/services/razorpay.js';
import { DATABASES, LIVE, newData, startShop } from '../../support/shop/shop.js';
import { startSmtp } from '../../support/services/smtp.js';
import { turnOnTwoStep } from '../../support/steps/two-step.js';
import { ADMIN } from '../../support/runner/stage.js';
import { standIn } from '../../support/services/stand-in.js';
import { DEFAULT_DATABASES, expectFailure } from '../../support/suite.js';
import { freePort, until } from '../../support/waiting.js';

async function command(settings, ...words) {
  const running = launch({ PORT: await freePort(), ...settings }, { command: commandLine(...words) });
  return { code: await running.exited, output: running.output };
}

/** SQLite makes its -shm and -wal files even for a reader. An empty -wal holds no change. */
function filesIn(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
  return files
    .map((file) => [file, fs.statSync(file)])
    .filter(([file, facts]) => facts.isFile() && facts.size > 0 && !file.endsWith('-shm'))
    .map(([file, facts]) => [file, facts.mtimeMs]);
}

test.each(DATABASES)(
  'an unsafe live shop hears every cause at once, and nothing is written, on %s',
  async (database) => {
    const data = await newData(database);
    const before = filesIn(data.DATA_DIR);
    const unsafe = {
      ADMIN_PASSWORD: 'admin123',
      RATE_LIMITS: 'off',
      FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:1',
    };
    const { code, output } = await command(
      { ...data, ...unsafe, SHOP_MODE: 'live', SAMPLE_DATA: 'true' },
      'start',
    );
    expect([
      code,
      ...output
        .trim()
        .split('\n')
        .map((line) => line.split(' ', 4).join(' ')),
    ]).toEqual([
      1,
      'The shop cannot start,',
      '- PUBLIC_URL must be',
      '- ADMIN_PASSWORD is too',
      '- SAMPLE_DATA cannot be',
      '- RATE_LIMITS cannot be',
      '- FIREBASE_AUTH_EMULATOR_HOST cannot be',
      '- This data belongs',
    ]);
    expect(output).not.toContain('admin123');
    expect(output).toContain(`catalogue.xlsx --pictures '${data.DATA_DIR}/public/uploads'`);
    expect(filesIn(data.DATA_DIR)).toEqual(before);
  },
);

describe.each(DEFAULT_DATABASES)('a new live shop, on %s', (database) => {
  let smtp, razorpay, cloud, msg91, smsAnswer, data, shop, admin;
  const texts = [];
  const SMS_KEY = 'msg91-key-of-the-test';
  const opening = (headers) => ok(admin.get('/api/admin/opening', headers));
  const toDo = async (headers) =>
    (await opening(headers)).steps.flatMap(({ name, isDone }) => (isDone ? [] : name));
  const tryOut = (service) => admin.post('/api/admin/opening/test', { service, phone: '9000000001' });
  const faultOf = async (service) => (await ok(tryOut(service))).fault;

  beforeAll(async () => {
    [smtp, razorpay, cloud] = [await startSmtp(), await startRazorpay(), await startCloudinary()];
    msg91 = await standIn(
      (_, body) => texts.push(JSON.parse(body)) && (smsAnswer ?? [200, { type: 'success' }]),
    );
    data = await newData(database, { empty: true });
    shop = await startShop({
      ...data,
      ...{ ...LIVE, ...smtp.settings, ...razorpay.settings, CLOUDINARY_URL: cloud.CLOUDINARY_URL },
      ...{ MSG91_AUTH_KEY: SMS_KEY, MSG91_CODE_TEMPLATE: 'template-1', MSG91_API_URL: msg91.url },
    });
    admin = await shop.admin();
  });
  afterAll(async () => {
    await shop.process.stop();
    for (const service of [smtp, razorpay, cloud, msg91]) await service.stop();
  });

  test('it has no sample data, test payments, inbox or ribbon, and cannot be opened as a demo', async () => {
    expect(await ok(shop.get('/api/products'))).toEqual([]);
    expectFailure(await shop.get('/api/demo/inbox'), 404, 'NOT_FOUND');
    expect(Object.values((await ok(shop.get('/api/shop'))).paymentProviders)).toEqual([
      'razorpay',
      'razorpay',
    ]);
    expect((await shop.page('/')).text).not.toContain('Demo shop');
    expect((await ok(shop.get('/api/shop'))).whatsapp).toBeNull();
    expect((await ok(shop.get('/api/openapi.json'))).servers).toEqual([{ url: LIVE.PUBLIC_URL }]);
    expect(await command(data, 'start')).toEqual({
      code: 1,
      output: expect.stringMatching(/^This data belongs to a live shop: .*\.\n$/),
    });
  });

  test('a service’s test says what failed, shows no secret, and completes no step', async () => {
    smtp.refuseWith = 550;
    smsAnswer = [401, { type: 'error', message: `Wrong key ${SMS_KEY}` }];
    razorpay.trouble = () => razorpay.refuse(401, `Bad keys ${razorpay.secrets[0]}`);
    cloud.isDown = true;
    const faults = [];
    for (const service of ['mail', 'sms', 'razorpay', 'cloudinary', 'firebase'])
      faults.push(await faultOf(service));
    expect(faults).toEqual([
      { cause: 'address', detail: 'EENVELOPE RCPT TO 550' },
      { cause: 'login', detail: 'status 401 Wrong key …' },
      { cause: 'login', detail: '401 Bad keys …' },
      { cause: 'busy', detail: 'General Error' },
      { cause: 'notSetUp', detail: '' },
    ]);
    expectFailure(await admin.post('/api/admin/opening/test', { service: 'sms' }), 400, 'INVALID');
    expect(await toDo()).toEqual([
      'details',
      'brand',
      'payment',
      'signIn',
      'mail',
      'policies',
      'product',
      'redirects',
      'twoStep',
    ]);
    [smtp.refuseWith, smsAnswer, razorpay.trouble, cloud.isDown] = [null, null, null, false];
  });

  test('a service that passes its test completes its step, and the test leaves nothing behind', async () => {
    expect(await faultOf('sms')).toBeNull();
    expect(texts.at(-1).recipients).toEqual([{ mobiles: '919000000001', otp: '000000' }]);
    expect(await toDo()).toEqual([
      'details',
      'brand',
      'payment',
      'mail',
      'policies',
      'product',
      'redirects',
      'twoStep',
    ]);
    for (const service of ['mail', 'razorpay', 'cloudinary'])
      expect(await faultOf(service), service).toBeNull();
    expect(smtp.to(ADMIN.email).map(({ subject }) => subject)).toEqual(['A test mail from My Shop']);
    expect([razorpay.orders.size, cloud.pictures.size]).toEqual([0, 0]);
    expect(await toDo()).toEqual(['details', 'brand', 'policies', 'product', 'redirects', 'twoStep']);
  });

  test('a demo’s products move to it by export and import, pictures too', async () => {
    const demo = await newData('sqlite');
    const file = path.join(demo.DATA_DIR, 'catalogue.csv');
    expect((await command(demo, 'export', file)).code).toBe(0);
    const [headings, ...rows] = parse(fs.readFileSync(file), { bom: true });
    fs.writeFileSync(file, stringify([headings, ...rows.filter((row) => row.includes('seedai'))]));
    const pictures = path.join(demo.DATA_DIR, 'public/uploads');
    const { code, output } = await command(shop.settings, 'import', file, '--pictures', pictures);
    expect(code, output).toBe(0);

    await until('the shop to follow the command', async () => (await ok(shop.get('/api/search'))).total > 0);
    const product = await shop.product('seedai');
    expect(product).toMatchObject({ name: 'Seedai', onSale: true, inStock: true });
    expect(product.imageUrl).toContain(cloud.url);
    expect((await fetch(product.imageUrl)).status).toBe(200);
  });

  test('the checklist follows the shop’s details, its policies and its proxy', async () => {
    const details = { legalName: 'Test Sweets', address: '1 Car Street', contactPhone: '9000000001' };
    await ok(admin.put('/api/settings', { ...details, contactEmail: 'shop@example.com' }));
    expect((await opening()).missingDetails).toEqual(['grievanceOfficer', 'fssai']);
    await ok(admin.put('/api/settings', { address: '1 Car Street, Chennai 600 004' }));
    expect((await opening()).missingDetails).toEqual(['homeDistrict', 'grievanceOfficer', 'fssai']);
    await ok(
      admin.put('/api/settings', {
        homeDistrict: 'Chennai',
        grievanceOfficer: 'The owner',
        fssai: '12345678901234',
      }),
    );
    await ok(admin.put('/api/brand', formOf({ logo: await logo({ isWide: false }) })));
    expect(await shop.sql('select logo_width from kit_letterheads order by id desc limit 1')).toEqual([
      { logo_width: 160 },
    ]);
    const { _id } = await ok(admin.post('/api/pages', { title: 'Stroy', body: 'Ours.' }));
    await ok(admin.put(`/api/pages/${_id}`, { slug: 'story' }));
    expect(await toDo()).toEqual(['brand', 'policies', 'redirects', 'twoStep']);
    await ok(admin.put('/api/settings', { shopName: 'Test Sweets' }));
    await ok(admin.post('/api/redirects', { from: '/old', to: '/faqs' }));

    const cms = await signInToCms(shop);
    for (const { documentId, title } of (await ok(cms.get(contentPath('policy')))).results) {
      expect(await toDo()).toEqual(['policies', 'twoStep']);
      await ok(cms.put(contentPath('policy', documentId), { title }));
    }
    expect(await toDo()).toEqual(['twoStep']);
    await turnOnTwoStep(admin);
    expect(await toDo()).toEqual([]);
    expect(await toDo({ 'X-Forwarded-For': '192.0.2.1' })).toEqual(['proxy']);
  });

  test('a test made with other settings does not count', async () => {
    await shop.sql(`update strapi_core_store_settings set value = replace(value, '"of":"', '"of":"0')`);
    expect(await toDo()).toEqual(['payment', 'signIn', 'mail']);
  });

  test('a service that cannot be reached is called so', async () => {
    for (const service of [smtp, razorpay, cloud, msg91]) await service.stop();
    for (const service of ['mail', 'sms', 'razorpay', 'cloudinary'])
      expect((await faultOf(service)).cause, service).toBe('unreachable');
  });
});
