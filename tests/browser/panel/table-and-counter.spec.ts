import { printedPages } from '../../support/files/barcodes.js';
import { addStaff } from '../../support/steps/staff.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { arriveAs } from '../support/sign-in';
import { addManualOrder, lineFor } from '../support/test-data';

/** As a USB scanner does: wherever the focus is, and without waiting. */
function scan(page, ...codes) {
  return page.keyboard.type(codes.map((code) => `${code}\n`).join(''));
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
