import { photo } from '../../support/files/pictures.js';
import { zipOf } from '../../support/files/spreadsheets.js';
import { importFile } from '../../support/steps/imports.js';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { followInPanel } from '../support/navigation';
import { arriveAs } from '../support/sign-in';

function choose(page, label, name, content) {
  return page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

test('the owner maps a list of their own, previews it, skips a bad row, changes a price in the export, and is asked about one that the shop has changed too', async ({
  page,
  shop,
}) => {
  await arriveAs(page, await shop.admin(), '/admin');
  await followInPanel(page, 'Import and export');
  await choose(page, 'Choose a file', 'rates.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await expect(page.getByRole('alert')).toContainText('This is an old Excel file');

  const list = [
    'Vasthu,Alavu,Kaasu,Suruk,Kurippu,Stock',
    'Test Jangiri,250 gms,12000,Soft coils,Made each morning.,8',
    ',1/2 kg,23000,,,4',
    'Test Boondi,200g,6000,,,5',
    'Test Laddu,200,9000,,,5',
  ];
  await choose(page, 'Choose another file', 'rates.csv', list.join('\n'));
  await expect(page.getByLabel('Kaasu')).toHaveValue('price');
  await page.getByLabel('Suruk').selectOption('Subtitle');
  await page.getByLabel('Kurippu').selectOption('Description');
  await page.getByLabel('Prices are in paise').check();
  await inspect(page, 'panel-import-columns');
  await button(page, 'Check the file').click();

  const preview = page.getByRole('region', { name: 'What this file will do' });
  await expect(preview).toContainText('Row 5, Alavu“200” has no unit');
  await expect(preview).toContainText('250g – ₹120, 500g – ₹230');
  await page.getByText('District, category and tax').click();
  await page.getByLabel('District').selectOption('Madurai');
  await page.getByLabel('Category').fill('Sweets');
  await page.getByText('Pictures', { exact: true }).click();
  const pictures = zipOf({ 'photos/test jangiri.jpg': await (await photo()).arrayBuffer() });
  await choose(page, 'Choose a zip or pictures', 'photos.zip', pictures);
  await button(page, 'Check again').click();
  await expect(preview).toContainText('1 picture will be stored');
  await expect(button(page, 'Import 2 products')).toBeDisabled();
  expect((await shop.get('/api/products/test-jangiri')).status).toBe(404);
  await page.getByLabel('Skip the rows with problems').check();
  await inspect(page, 'panel-import-preview');
  await button(page, 'Import 2 products').click();

  const report = page.getByRole('region', { name: 'What was imported' });
  await expect(report).toContainText('Imported 2 products with 3 packs.');
  const boondi = report
    .getByRole('listitem')
    .filter({ has: page.getByRole('link', { name: 'Test Boondi' }) });
  await expect(boondi).toContainText(/Not on sale.*Needs .*a picture/);
  await expect(boondi.getByRole('link')).toHaveAttribute('href', /api::product\.product\/\w+$/);
  expect(await shop.pack('test-jangiri', 1)).toMatchObject({ value: 500, price: 230, quantity: 4 });

  const exported = (await download(button(page, 'Download as CSV'))).bytes.toString();
  await choose(page, 'Choose another file', 'products.csv', exported);
  await expect(preview).toContainText('Nothing to import');
  await choose(
    page,
    'Choose another file',
    'products.csv',
    exported.replace(/(Test Jangiri,,500 g,,)230/, '$1245'),
  );
  await expect(preview.getByRole('listitem').filter({ has: page.getByRole('link') })).toHaveText([
    /Test Jangiri.*500g · Price₹230₹245/,
  ]);
  await button(page, 'Import 1 product').click();
  await expect(report).toContainText('Imported 1 product with 1 pack.');
  await inspect(page, 'panel-import-report');
  expect((await shop.pack('test-jangiri', 1)).price).toBe(245);

  await importFile(shop, ['Item,Pack,Rate', 'Test Jangiri,250g,130', 'Test Boondi,200g,65']);
  const edited = exported
    .replace(/(Test Jangiri,,250 g,,)120/, '$1125')
    .replace(/(Test Jangiri,,500 g,,)230/, '$1245');
  await choose(page, 'Choose another file', 'products.csv', edited);
  await expect(preview).toContainText('stays so, in 1 product');
  await expect(preview.getByRole('radio', { name: 'Shop: ₹130' })).not.toBeChecked();
  await inspect(page, 'panel-import-conflict');
  await preview.getByRole('radio', { name: 'File: ₹125' }).check();
  await button(page, 'Check again').click();
  await button(page, 'Import 1 product').click();
  await expect(report).toContainText('Imported 1 product with 1 pack.');
  expect((await shop.pack('test-jangiri')).price).toBe(125);

  await choose(page, 'Choose another file', 'products.csv', exported);
  await page.getByText('Undo a mistake').click();
  await page.getByLabel('Set everything as the file has it').check();
  await button(page, 'Check again').click();
  await button(page, 'Import 2 products').click();
  await expect(report).toContainText('Imported 2 products with 3 packs.');
});
