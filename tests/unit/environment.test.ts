import { readEnvironment } from '@porunai/kit/environment';
import { expect, test } from 'vitest';
import { nodeVersionFault } from '../../cli/launch/node-version.mjs';
import { DOCUMENTED_VARIABLES } from '../support/process.js';

test('with nothing set, the shop is a demo on SQLite at port 3000', () => {
  expect(readEnvironment({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    demo: true,
    publicUrl: 'http://127.0.0.1:3000',
    databaseUrl: undefined,
    adminEmail: 'admin@example.com',
    sampleData: true,
    rateLimits: true,
  });
});

test.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Shop.example.com/' }, 'https://shop.example.com'],
])('with %j the shop’s address is %s', (variables, url) => {
  expect(readEnvironment(variables).publicUrl).toBe(url);
});

test.each([
  [{ SHOP_MODE: 'production' }, 'SHOP_MODE must be demo or live, not "production".'],
  [{ PORT: '80a' }, 'PORT must be a whole number from 1 to 65535, not "80a".'],
  [{ PORT: '70000' }, 'PORT must be'],
  [{ PUBLIC_URL: 'shop.example.com' }, 'PUBLIC_URL must be'],
  [{ PUBLIC_URL: 'https://example.com/shop' }, 'PUBLIC_URL must be'],
  [{ DATABASE_URL: 'mysql://me:hunter2@db/shop' }, /^DATABASE_URL must look like (?!.*hunter2)/],
  [{ ADMIN_EMAIL: 'admin' }, 'ADMIN_EMAIL must be'],
  [{ ADMIN_PASSWORD: 'அ'.repeat(25) }, 'ADMIN_PASSWORD can be at most 72 bytes'],
  [{ CLOUDINARY_URL: 'https://key:hunter2@demo' }, /^CLOUDINARY_URL must look like (?!.*hunter2)/],
  [{ CLOUDINARY_NAME: 'demo', CLOUDINARY_KEY: 'key' }, 'CLOUDINARY_SECRET is not set'],
  [{ SAMPLE_DATA: 'no' }, 'SAMPLE_DATA must be true or false'],
  [{ SHOP_MODE: 'live', RATE_LIMITS: 'off' }, 'RATE_LIMITS cannot be off'],
  [{ SHOP_MODE: 'live', SAMPLE_DATA: 'true' }, 'SAMPLE_DATA cannot be true'],
])('%j is refused by name', (variables, sentence) => {
  expect(() => readEnvironment(variables)).toThrow(sentence);
});

test('.env.example explains every variable that the shop reads', () => {
  const read = new Set();
  readEnvironment(new Proxy({}, { get: (_, name) => void read.add(name) }));
  expect([...read, 'POSTGRES_PASSWORD'].sort()).toEqual(DOCUMENTED_VARIABLES.toSorted());
});

test('Node.js 20.19 and 22.12 are new enough, and what came before them is not', () => {
  expect(['20.19.0', '22.12.0', '24.0.0'].map(nodeVersionFault)).toEqual([null, null, null]);
  for (const old of ['18.20.8', '20.18.3', '21.7.3', '22.11.0'])
    expect(nodeVersionFault(old)).toContain(`this is ${old}.`);
});
