import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { importFile, sendImport } from '../../support/steps/imports.js';
import { photo } from '../../support/files/pictures.js';
import { commandLine, launch } from '../../support/shop/process.js';
import { expectFailure, onDefaultDatabase, onPostgres } from '../../support/suite.js';
import { START_SECONDS, until } from '../../support/waiting.js';

const COUNT = 300;
const HEADINGS = 'Item,Pack,Rate,Stock';
const newRows = (count) => Array.from({ length: count }, (_, at) => `Sweet ${at},250g,100,7`);

function command({ settings }, ...args) {
  return launch({ ...settings, INIT_CWD: settings.DATA_DIR }, { command: commandLine(...args) });
}

const progressOf = async (shop) => ok((await shop.admin()).get('/api/products/import'));

function begun(shop) {
  return until(
    'the first batch',
    async () => {
      const { state, done } = await progressOf(shop);
      return state === 'running' && done > 0;
    },
    START_SECONDS,
  );
}

async function expectEachOnce(shop, count) {
  const [{ products, stock }] = await shop.sql(
    `select (select count(*) from products where name like 'Sweet %') as products,
            (select sum(quantity) from inventory_stock where sku like 'SWE-%') as stock`,
  );
  expect([Number(products), Number(stock)]).toEqual([count, count * 7]);
}

onDefaultDatabase('the import command', (shop) => {
  test('the command imports beside a shop that keeps selling, and what is edited or sold meanwhile stands', async () => {
    const inData = (name) => path.join(shop.settings.DATA_DIR, name);
    const [admin, shopper, { sku }] = [await shop.admin(), await shop.shopper(), await shop.pack('thattai')];
    fs.writeFileSync(
      inData('list.csv'),
      [HEADINGS, ...newRows(COUNT), 'Seedai,200g,1,', 'Thattai,200g,86,20'].join('\n'),
    );
    fs.mkdirSync(inData('photos'));
    fs.writeFileSync(
      inData('photos/thattai-2.jpg'),
      Buffer.from(await (await photo({ width: 60 })).arrayBuffer()),
    );

    const running = command(shop, 'import', 'list.csv', '--pictures', 'photos');
    await begun(shop);
    await Promise.all([
      ok(admin.put('/api/products/seedai', { subtitle: 'Edited' })),
      ok(shopper.order([{ sku, quantity: 2 }])),
    ]);
    expect(await running.exited, running.output).toBe(2);
    expect(running.output).toContain(`Row ${COUNT + 2}: Seedai was edited while the import ran`);
    expect(running.output).toMatch(/Writing… \d+ of 302 products[^]*Wrote 301 products and 301 packs\.\n$/);

    await until('the new price', async () => (await shop.pack('thattai')).price === 86);
    expect([await shop.stockOf('thattai'), (await shop.product('thattai')).images.length]).toEqual([18, 2]);
    expect([(await shop.product('seedai')).subtitle, (await shop.pack('seedai')).price]).toEqual([
      'Edited',
      90,
    ]);
    await expectEachOnce(shop, COUNT);

    const exporting = command(shop, 'export', 'all.csv');
    expect(await exporting.exited, exporting.output).toBe(0);
    expect(await importFile(shop, fs.readFileSync(inData('all.csv')))).toMatchObject({
      products: 0,
      problems: [],
    });
    for (const [args, code, words] of [
      [['export', 'all.csv'], 1, 'replace it with --force'],
      [['import', 'none.csv'], 1, 'There is no '],
      [['import', 'list.csv', '--dry'], 1, "Unknown option '--dry'"],
      [['import', '--help'], 0, 'FILE [options]'],
    ]) {
      const run = command(shop, ...args);
      expect([await run.exited, run.output]).toEqual([code, expect.stringContaining(words)]);
    }
  });
});

onPostgres('an import that is cut short', (shop, database) => {
  test('one import runs at a time, and one that is stopped or killed is finished by running it again', async () => {
    const rows = [HEADINGS, ...newRows(COUNT)];
    fs.writeFileSync(path.join(shop.settings.DATA_DIR, 'list.csv'), rows.join('\n'));

    const stopped = command(shop, 'import', 'list.csv');
    await begun(shop);
    expect(await stopped.stop(), stopped.output).toBe(1);
    expect(stopped.output).toContain('Run the same command again to finish.');
    const first = await progressOf(shop);
    expect(first).toMatchObject({ state: 'interrupted', fileName: 'list.csv', total: COUNT });
    await expectEachOnce(shop, first.done);

    const killed = command(shop, 'import', 'list.csv');
    await begun(shop);
    await killed.stop('SIGKILL');
    // A commit that it had already sent may still land. Each batch holds this lock until it ends.
    if (database === 'postgres') await shop.sql("select pg_advisory_xact_lock(hashtext('catalogue'))");
    const second = await progressOf(shop);
    await expectEachOnce(shop, first.done + second.done);

    // Both wait for the dead one's turn to run out.
    const [one, other] = (await Promise.all([sendImport(shop, rows), sendImport(shop, rows)])).sort(
      (a, b) => a.status - b.status,
    );
    expect(one.body).toMatchObject({ outcome: 'written', products: COUNT - first.done - second.done });
    expectFailure(other, 409, 'IMPORT_RUNNING');
    expect((await progressOf(shop)).state).toBe('finished');
    await expectEachOnce(shop, COUNT);
  });
});
