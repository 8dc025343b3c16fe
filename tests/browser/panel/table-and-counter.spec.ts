import { getDocumentProxy } from 'unpdf';
import { printedPages } from '../../support/files/barcodes.js';
import { pagesOf } from '../../support/files/documents.js';
import { ok } from '../../support/shop/client.js';
import { addStaff } from '../../support/steps/staff.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { followInPanel, navigate } from '../support/navigation';
import { arriveAs } from '../support/sign-in';
import { addManualOrder, changeSettings, lineFor } from '../support/test-data';

/** As a USB scanner does: wherever the focus is, and without waiting. */
function scan(page, ...codes) {
  return page.keyboard.type(codes.map((code) => `${code}\n`).join(''));
}

/** With the times that a real scanner's keys have, however busy this machine is. */
async function scanInto(field, code) {
  await field.focus();
  const browser = await field.page().context().newCDPSession(field.page());
  const timestamp = Date.now() / 1000;
  for (const key of code)
    await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key, timestamp });
  await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', text: '\r', timestamp });
}

/** The next such call reaches the shop, and its answer is lost. */
function loseAnswer(page, url) {
  return page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/** Gives the page a camera that looks at a picture. */
function holdBeforeCamera(page, png) {
  return page.evaluate(async (base64) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await picture.decode();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: picture.width,
      height: picture.height,
    });
    setInterval(() => canvas.getContext('2d').drawImage(picture, 0, 0), 200);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, png.toString('base64'));
}

test('a packer opens a parcel with the camera, hears a wrong pack refused, and loses no scan', async ({
  page,
  shop,
}) => {
  const items = [await lineFor(shop, 'seedai', 3), await lineFor(shop, 'tirunelveli-halwa')];
  const { order } = await addManualOrder(shop, { items, paymentMethod: 'cash' });
  const packer = await addStaff(shop, 'packer');
  const [label] = await printedPages(await packer.post('/api/fulfilment/labels', { ids: [order._id] }));
  const main = page.getByRole('main');
  await arriveAs(page, packer, '/admin/packing-table');
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.waves = [];
    OscillatorNode.prototype.start = function (at) {
      window.waves.push(this.type);
      start.call(this, at);
    };
  });

  await holdBeforeCamera(page, label);
  await page.getByRole('button', { name: 'Use the camera' }).click();
  await expect(page.getByRole('heading', { name: `Parcel ${order.orderNumber}-P1` })).toBeVisible();
  await page.getByRole('button', { name: 'Stop the camera' }).click();

  await loseAnswer(page, '**/check');
  await scan(page, items[0].sku, (await lineFor(shop, 'thattai')).sku, items[0].sku);
  await expect(main.getByText('2 of 3')).toBeVisible();
  await expect(main.getByRole('alert')).toContainText('Wrong pack. Thattai');
  expect(await page.evaluate(() => window.waves)).toContain('square');
  await expect(main).not.toContainText('₹');
  await inspect(page, 'panel-packing-table');

  await page.getByLabel(/^All of Tirunelveli Halwa/).click();
  await scan(page, items[0].sku);
  await expect(main.getByText(/is packed\. Scan the next slip/)).toBeVisible();
  await scan(page, order.orderNumber);
  await expect(main.getByRole('alert')).toContainText(`${packer.name} has already packed`);
  await page.getByRole('button', { name: 'Check it again' }).click();
  await expect(main.getByText('0 of 3')).toBeVisible();
});

test('the counter takes cash with change and UPI, prints an 80 mm receipt, and closes the day', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, {
    upiAddress: 'sweets@bank',
    gstin: '33AAAAR6720M1ZG',
    fssai: '12345678901234',
  });
  const [seedai, halwa] = [await shop.stock('seedai', 50), await shop.pack('tirunelveli-halwa')];
  const total = 2 * seedai.price + halwa.price;
  const main = page.getByRole('main');
  await arriveAs(page, await addStaff(shop, 'counter'), '/admin/counter');
  await expect(page.getByLabel('Scan a pack')).toBeVisible();
  await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));

  await scan(page, seedai.sku, 'NOTHING', seedai.sku);
  await expect(main.getByRole('alert')).toContainText('No pack on sale has the code NOTHING');
  await page.getByLabel('Add a pack').fill(halwa.sku);
  await page.getByRole('option').first().click();
  await page.getByText('Discount and buyer').click();
  await page.getByLabel('Receipt in Tamil and English').check();
  await page.getByLabel('Cash given').fill('500');
  await expect(main.getByText(`Change: ₹${500 - total}`)).toBeVisible();
  await inspect(page, 'panel-counter');
  await loseAnswer(page, '**/api/counter/sales');
  await page.getByRole('button', { name: `Take ₹${total} in cash` }).dblclick();
  await scan(page, seedai.sku);
  await expect(main.getByText(`sold for ₹${total}`)).toBeVisible();

  await page.getByRole('button', { name: 'Print receipt' }).click();
  await page.waitForFunction(() => window.prints === 1);
  const bytes = await page.pdf({ preferCSSPageSize: true });
  const paper = await (await getDocumentProxy(new Uint8Array(bytes))).getPage(1);
  expect(Math.round((paper.view[2] / 72) * 25.4)).toBe(80);
  // A browser's kerning reads back as spaces.
  const printed = (await pagesOf({ status: 200, bytes })).map((text) => text.replaceAll(' ', ''));
  expect(printed).toEqual([expect.stringMatching(/FSSAI.*TaxInvoice.*Seedai.*Change.*CGST/)]);
  expect(printed[0]).not.toContain('Scanapack');

  await page.getByLabel('Print after every sale').check();
  await page.getByRole('radio', { name: 'UPI' }).check();
  await expect(page.getByRole('img', { name: `UPI code for ₹${seedai.price}` })).toBeVisible();
  await inspect(page, 'panel-counter-upi');
  await page.getByRole('button', { name: `₹${seedai.price} has come by UPI` }).click();
  await page.waitForFunction(() => window.prints === 2);
  expect(await shop.stockOf('seedai')).toBe(47);

  await followInPanel(page, 'Day’s close');
  await page.getByRole('button', { name: 'Count the cash' }).click();
  await page.getByLabel('Cash at the start').fill('200');
  await page.getByLabel('Cash counted').fill(String(total + 190));
  await page.getByRole('button', { name: 'Close the day' }).click();
  await expect(main.getByText('₹10 short')).toBeVisible();
  await inspect(page, 'panel-day-close');
});

test('a scan into any field adds its pack, a cash refund names its drawer, and a close notices a sale made meanwhile', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { upiAddress: 'sweets@bank' });
  const { sku, price } = await shop.stock('seedai', 4);
  const [main, meena] = [page.getByRole('main'), await addStaff(shop, 'manager')];
  const quantity = page.getByRole('textbox', { name: /Seedai/ });
  await arriveAs(page, meena, '/admin/counter');
  await scanInto(page.getByLabel('Add a pack'), sku);
  await scanInto(quantity, sku);
  await expect(quantity).toHaveValue('2');
  await page.getByLabel('Cash given').fill('500');
  await scanInto(page.getByLabel('Cash given'), sku);
  await expect(main.getByText(`Change: ₹${500 - 3 * price}`)).toBeVisible();

  await page.getByRole('radio', { name: 'UPI' }).check();
  await quantity.fill('5');
  await expect(main.getByText('Take no money yet')).toBeVisible();
  await expect(page.getByRole('img', { name: /UPI code/ })).toHaveCount(0);
  await quantity.fill('3');
  await page.getByRole('button', { name: `₹${3 * price} has come by UPI` }).click();
  await expect(main.getByText(`sold for ₹${3 * price}`)).toBeVisible();

  const [{ orderId, orderNumber }] = (await ok(meena.get('/api/counter/takings'))).entries;
  await ok(
    meena.post(
      `/api/orders/${orderId}/refunds`,
      { amount: 10, reason: 'Broken' },
      { 'Idempotency-Key': 'r' },
    ),
  );
  await navigate(page, `/adminorders?search=${orderNumber}`);
  await page.getByRole('button', { name: orderNumber }).click();
  await page.getByLabel('Paid back').selectOption(meena._id);
  page.once('dialog', (question) => question.accept());
  await page.getByRole('button', { name: 'Mark as paid' }).click();
  await expect(page.getByText('₹10 was refunded.')).toBeVisible();

  await navigate(page, '/admin/day-close');
  const card = page.locator(`section[aria-label="${meena.name}"]`);
  await expect(card).toContainText('Cash refunds of ₹10');
  await card.getByRole('button', { name: 'Count the cash' }).click();
  await page.getByLabel('Cash counted').fill(String(price - 10));
  await ok(
    meena.post('/api/counter/sales', { items: [{ sku, quantity: 1 }], totalAmount: price, method: 'cash' }),
  );
  await expect(async () => {
    await page.evaluate(() => window.dispatchEvent(new Event('online')));
    expect(await card.textContent()).toContain(`Cash₹${price - 10}`);
  }).toPass();
  await page.getByRole('button', { name: 'Close the day' }).click();
  await expect(page.getByText('Money has come or gone meanwhile')).toBeVisible();
  await page.getByRole('button', { name: 'Close the day' }).click();
  await expect(card).toContainText('The cash is right');
});
