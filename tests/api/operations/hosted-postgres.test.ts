import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { query, startPostgres } from '../../support/runner/postgres.js';
import { stage } from '../../support/runner/stage.js';
import { startSmtp } from '../../support/services/smtp.js';
import { startTransactionPooler } from '../../support/services/transaction-pooler.js';
import { ok } from '../../support/shop/client.js';
import { mustRun, runCommand } from '../../support/shop/commands.js';
import { newData, startShop } from '../../support/shop/shop.js';
import { freePort, until } from '../../support/waiting.js';

const PASSWORD = 'p@ss/w#rd$1%';

// As at a provider: TLS only, with a certificate from an authority of its own, made out to a name of its own.
let postgres, address, authority, data;
beforeAll(async () => {
  data = await newData('sqlite', { empty: true });
  postgres = await startPostgres();
  const sql = (text) => query(`${postgres.url}/postgres`, text);
  const [{ data_directory: cwd }] = await sql('show data_directory');
  const certify = (words) =>
    execFileSync('openssl', `req -x509 -newkey rsa:2048 -nodes -days 1 ${words}`.split(' '), {
      cwd,
      stdio: 'pipe',
    });
  certify('-subj /CN=Provider -keyout ca.key -out ca.pem');
  certify('-subj /CN=instance-1 -CA ca.pem -CAkey ca.key -keyout server.key -out server.crt');
  const { uid, gid } = fs.statSync(cwd);
  fs.chownSync(path.join(cwd, 'server.key'), uid, gid);
  fs.writeFileSync(path.join(cwd, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  await sql(`alter role postgres password '${PASSWORD}'`);
  await sql('alter system set ssl = on');
  await sql('select pg_reload_conf()');
  await until('TLS to be demanded', () => sql('select 1').then(() => false, Boolean));
  authority = path.join(cwd, 'ca.pem');
  address = `${postgres.url.replace('@', () => `:${PASSWORD}@`)}/postgres`;
});
afterAll(() => postgres.stop());

async function refusal(DATABASE_URL, ...words) {
  const { code, output } = await runCommand({ ...data, DATABASE_URL, PORT: await freePort() }, ...words);
  expect([code, output.trim().split('\n').length, output.includes(PASSWORD)], output).toEqual([1, 1, false]);
  return output;
}

test.each([
  ['', 'add sslmode=verify-full'],
  ['?sslmode=require', /own certificate authority.*sslrootcert=/],
  ['?sslmode=require&sslrootcert=missing.pem', /missing\.pem.*must each name a file/],
  ['?sslmode=require&sslrootcert=CA', 'with sslmode=verify-ca'],
])('a hosted database that cannot be used gets its cause and its cure: %j', async (options, cure) => {
  expect(await refusal(address + options.replace('CA', authority), 'start')).toMatch(cure);
});

test('a hosted database works with its provider’s certificate, and a mail password that lost its $ is explained', async () => {
  const smtp = await startSmtp();
  const settings = {
    ...data,
    ...smtp.settings,
    SMTP_URL: smtp.settings.SMTP_URL.replace(smtp.password, 'what-was-left'),
    SAMPLE_DATA: 'false',
    DATABASE_URL: `${address}?ssl-mode=VERIFY_CA&sslrootcert=${authority}&channel_binding=require&pgbouncer=true`,
  };
  const shop = await startShop(settings);
  onTestFinished(() => shop.process.stop().then(smtp.stop));
  await ok((await shop.admin()).get('/api/admin/to-do'));
  await mustRun(settings, 'backup');
  await until('the advice', () => /password in SMTP_URL.*\$.*single quotes.*%25/.test(shop.process.output));
});

test.each([['start'], ['check'], ['backup'], ['restore', 'package.json']])(
  'a transaction pooler is refused, with the address to use in its place: %s',
  async (...words) => {
    const pooler = await startTransactionPooler(`${stage().postgres}/postgres`);
    onTestFinished(pooler.stop);
    expect(await refusal(pooler.url, ...words)).toMatch(/transaction pooler.*direct address.*session mode/);
  },
);
