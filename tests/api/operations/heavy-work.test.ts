import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../../cli/launch/steps.mjs';
import { pagesOf } from '../../support/files/documents.js';
import { fetchPicture, photo, productForm } from '../../support/files/pictures.js';
import { stage } from '../../support/runner/stage.js';
import { ok } from '../../support/shop/client.js';
import { onDefaultDatabase, onPostgres } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

onDefaultDatabase('long work', (shop) => {
  test('many labels and invoices say what a few do', async () => {
    const [admin, buyer, { sku }] = [
      await shop.admin(),
      await shop.shopper(),
      await shop.stock('seedai', 50),
    ];
    await ok(admin.put('/api/settings', { shopName: 'Anbu Sweets' }));
    const ids = [];
    while (ids.length < 21) ids.push((await ok(buyer.order([{ sku, quantity: 1 }]))).order._id);
    const expectSamePages = async (address, perOrder) => {
      const many = await pagesOf(await admin.post(address, { ids }));
      expect(many).toHaveLength(21 * perOrder);
      expect(many.slice(-perOrder)).toEqual(await pagesOf(await admin.post(address, { ids: ids.slice(-1) })));
      return many[0];
    };
    expect(await expectSamePages('/api/fulfilment/labels', 2)).toContain('FROM Anbu Sweets');
    expect(await expectSamePages('/api/orders/invoices', 1)).toContain('Anbu Sweets');
    await ok(admin.post('/api/fulfilment/book', { ids }));
    await expectSamePages('/api/fulfilment/book/labels', 1);
  });

  test('the pictures of a form too large for memory arrive whole and in order', async () => {
    const padded = async (width) => new File([await photo({ width }), Buffer.alloc(5e6)], `${width}.jpg`);
    const form = await productForm({ images: [await padded(90), await padded(120), await padded(150)] });
    await ok((await shop.admin()).post('/api/products', form));
    const { images } = await shop.product('jangiri');
    const stored = await Promise.all(images.map((image) => fetchPicture(new URL(image, shop.url))));
    expect(stored.map(({ width }) => width)).toEqual([90, 120, 150]);
  });
});

onPostgres('a month of many invoices', (shop) => {
  test('is summed to the paisa, for the accountant and in the report', async () => {
    const [admin, buyer, { sku }] = [await shop.admin(), await shop.shopper(), await shop.pack('seedai')];
    await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
    const { order } = await ok(buyer.order([{ sku, quantity: 1 }]));
    const [{ serial: _, ...invoice }] = await shop.sql('select * from invoice_documents');
    const own = { id: "'copy' || n", reference: "'copy' || n", number: "'COPY/' || n", position: 'n + 1' };
    const columns = Object.keys(invoice);
    await shop.sql(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < 2099)
      insert into invoice_documents (${columns})
      select ${columns.map((name) => own[name] ?? name)} from invoice_documents, copies`);

    const summary = await ok(admin.get('/api/accountant/summary'));
    expect(summary).toMatchObject({
      invoices: { count: 2100, total: 2100 * order.total },
      gstins: ['33AAAAR6720M1ZG'],
    });
    const { totals } = await ok(admin.get('/api/admin/reports'));
    expect(totals).toMatchObject({ orders: 2100, sales: 2100 * order.total });
    await shop.sql("delete from invoice_documents where id like 'copy%'");
  });
});

describe('a process of its own', () => {
  const require = createRequire(import.meta.url);
  const source = `
    exports.echo = async function echo(value) { return { value, pid: process.pid }; };
    exports.refuse = async function refuse() { throw Object.assign(new Error('No room'), { code: 'ENOSPC', row: 'secret' }); };
    exports.die = async function die() { process.kill(process.pid, 'SIGKILL'); };
    exports.endless = async function* () { for (;;) yield String(process.pid).padEnd(1000); };`;

  /** The process reads the shop's settings from the environment that it inherits. */
  async function withWork(use) {
    const DATA_DIR = fs.mkdtempSync(path.join(stage().dir, 'work-'));
    const [module, before] = [path.join(DATA_DIR, 'work.cjs'), process.env];
    fs.writeFileSync(module, source);
    process.env = { PATH: before.PATH, DATA_DIR };
    try {
      await use({ module, ...require(module), ...require('@porunai/kit/jobs/own-process') });
    } finally {
      process.env = before;
    }
  }

  test('does only long work, and gives its result or why it failed', () =>
    withWork(async ({ module, inOwnProcess, echo, refuse, die }) => {
      const [value, long] = [
        { at: new Date(0), bytes: Buffer.alloc(3e6, 'ப') },
        { module, isLong: true },
      ];
      expect((await inOwnProcess({ module, isLong: false }, echo, value)).pid).toBe(process.pid);
      const beside = await inOwnProcess(long, echo, value);
      expect(beside.pid).not.toBe(process.pid);
      expect([beside.value.at, value.bytes.equals(beside.value.bytes)]).toEqual([value.at, true]);
      const failure = await inOwnProcess(long, refuse).catch((error) => error);
      expect([failure.message, failure.code, failure.row]).toEqual(['No room', 'ENOSPC', undefined]);
      await expect(inOwnProcess(long, die)).rejects.toThrow('SIGKILL');
    }));

  test('ends when its file is no longer read', () =>
    withWork(async ({ module, largeFile }) => {
      let pid;
      for await (const part of largeFile({ module, name: 'endless', args: [] })) {
        pid = parseInt(String(part));
        break;
      }
      expect(pid).toBeGreaterThan(0);
      await until('the process to end', () => spawnSync('sh', ['-c', `kill -0 ${pid}`]).status !== 0);
    }));
});

test.each([
  ['', '--max-old-space-size=1536'],
  ['--max-old-space-size=3000', ''],
])('with NODE_OPTIONS “%s”, npm start runs Node with “%s”', (options, flags) => {
  const tell = `--import data:text/javascript,console.log(process.execArgv.join())`;
  const { stdout, stderr } = spawnSync('sh', ['cli/launch/lean.sh', '--version'], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, NODE_OPTIONS: `${options} ${tell}` },
    encoding: 'utf8',
  });
  expect([stdout.split('\n')[0], stderr]).toEqual([flags, '']);
});
