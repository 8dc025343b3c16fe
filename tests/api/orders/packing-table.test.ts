import { expect, test } from 'vitest';
import { barcodesIn } from '../../support/files/barcodes.js';
import { photo, productForm } from '../../support/files/pictures.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { addStaff } from '../../support/steps/staff.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

onPostgres('the packing table', (shop) => {
  let team;
  const packers = async () => (team ??= [await addStaff(shop, 'packer'), await addStaff(shop, 'packer')]);
  const open = (who, code, takeOver) => who.post('/api/packing/open', { code, takeOver });
  const counts = async (answer) => (await ok(answer)).parcel.lines.map(({ checked }) => checked);

  /** Two packs of seedai and one of halwa, unless it is told otherwise. */
  async function placed(more) {
    const admin = await shop.admin();
    const [seedai, halwa] = [await shop.stock('seedai', 50), await shop.stock('tirunelveli-halwa', 50)];
    const { order } = await ok(
      admin.post('/api/admin/orders', {
        ...{ channel: 'phone', paymentMethod: 'cash', shippingAddress: ADDRESS },
        buyer: { name: 'Gomathi', phone: newPhone() },
        items: [
          { sku: seedai.sku, quantity: 2 },
          { sku: halwa.sku, quantity: 1 },
        ],
        ...more,
      }),
    );
    const id = `${order.orderNumber}-P1`;
    const act = (method, end, body) => ok(admin.send(method, `/api/orders/${order._id}${end}`, body));
    return {
      ...{ order, id, act, seedai: seedai.sku, halwa: halwa.sku },
      read: async () => (await act('GET', '')).order,
      check: (who, code, count, key) =>
        who.post(`/api/packing/parcels/${id}/check`, { code, count }, key && { 'Idempotency-Key': key }),
    };
  }

  test('the barcode on a label and a slip opens its parcel, each pack is checked, and wrong ones are refused', async () => {
    const [[selvi], it, other] = [await packers(), await placed(), await placed()];
    const printed = await selvi.post('/api/fulfilment/labels', { ids: [it.order._id, other.order._id] });
    expect(await barcodesIn(printed)).toEqual([[it.id], [it.id], [other.id], [other.id]]);

    expectFailure(await open(selvi, it.seedai), 409, 'NO_PARCEL_OPEN');
    expectFailure(await open(selvi, 'NOTHING'), 404, 'NOT_FOUND');
    expectFailure(await it.check(selvi, it.seedai), 409, 'NO_PARCEL_OPEN');
    const opened = await open(selvi, it.id.toLowerCase());
    expect(opened.body.parcel).toMatchObject({ _id: it.id, recipient: ADDRESS.name, isPacked: false });
    expect(opened.text).not.toMatch(/price|total|₹/i);

    const wrong = await it.check(selvi, (await shop.pack('thattai')).sku);
    expectFailure(wrong, 409, 'WRONG_PACK', expect.stringContaining('Thattai'));
    expectFailure(await it.check(selvi, '8901234567890'), 409, 'WRONG_PACK');
    expectFailure(await it.check(selvi, other.id), 409, 'WRONG_PARCEL');
    expect(await counts(it.check(selvi, it.id))).toEqual([0, 0]);
    for (const key of ['first', 'first'])
      expect(await counts(it.check(selvi, it.seedai.toLowerCase(), undefined, key))).toEqual([1, 0]);
    expect(await counts(open(selvi, it.order.orderNumber))).toEqual([1, 0]);
    expect(await counts(it.check(selvi, it.seedai))).toEqual([2, 0]);
    expectFailure(await it.check(selvi, it.seedai), 409, 'TOO_MANY');
    for (const key of ['last', 'last'])
      expect((await ok(it.check(selvi, it.halwa, 1, key))).parcel.isPacked).toBe(true);

    const order = await it.read();
    expect(order).toMatchObject({ status: 'processing', packed: 'yes' });
    expect(order.history.filter(({ event }) => event === 'packed')).toMatchObject([{ byName: selvi.name }]);
    expectFailure(await open(selvi, it.id), 409, 'ALREADY_PACKED', expect.stringContaining(selvi.name));
    for (const each of [it, other]) await each.act('PATCH', '/status', { status: 'shipped' });
    expect((await it.read()).packed).toBeUndefined();
    expectFailure(await open(selvi, other.id), 409, 'NOT_TO_PACK');
  });

  test('a tracking number opens the parcel that is left, and a maker’s barcode checks a pack that has gone off sale', async () => {
    const [[selvi], admin] = [await packers(), await shop.admin()];
    const variants = [
      { weights: [{ value: 500, unit: 'g', price: 100, quantity: 9, barcode: '036000291452' }] },
    ];
    const form = await productForm({ name: 'Boxed Tea', variants, images: await photo({ width: 300 }) });
    const product = await ok(admin.post('/api/products', form));
    const { sku } = await shop.pack(product.slug);
    const it = await placed({ items: [{ sku, quantity: 3 }] });
    await it.act('POST', '/parcels', { lines: [{ sku, quantity: 1 }] });
    await it.act('PATCH', '/status', { status: 'processing', trackingNumber: 'EX 123 IN' });

    expectFailure(await open(selvi, it.id), 409, 'NOT_TO_PACK');
    const { parcel } = await ok(open(selvi, 'ex123in'));
    expect(parcel).toMatchObject({ _id: `${it.order.orderNumber}-P2`, lines: [{ quantity: 2 }] });
    const scan = () => selvi.post(`/api/packing/parcels/${parcel._id}/check`, { code: '0036000291452' });
    expect(await counts(scan())).toEqual([1]);
    await ok((await signInToCms(shop)).save(product._id, { onSale: false }));
    expect(await counts(scan())).toEqual([2]);
  });

  test('of two packers who scan at once one gets the parcel, until it is taken over, put aside or left too long', async () => {
    const [both, it] = [await packers(), await placed()];
    const answers = await Promise.all(both.map((who) => open(who, it.id)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const [first, second] = answers[0].status === 200 ? both : both.toReversed();
    expectFailure(await open(second, it.id), 409, 'PARCEL_CLAIMED', `${first.name} is packing ${it.id}.`);
    const release = (who) => ok(who.post(`/api/packing/parcels/${it.id}/release`, {}));
    await release(second);
    await ok(it.check(first, it.seedai));

    expect(await counts(open(second, it.id, true))).toEqual([0, 0]);
    expectFailure(await it.check(first, it.seedai), 409, 'PARCEL_CLAIMED');
    expect((await it.read()).history.at(-1)).toMatchObject({
      event: 'packing_restarted',
      byName: second.name,
    });
    await release(second);
    await ok(open(first, it.id));
    await shop.process.setClock(Date.now() + 16 * 60_000);
    await ok(open(second, it.id));
    await shop.process.setClock(null);
  });

  test('a change or a cancellation is noticed at the next scan, and listed if the parcel was already packed', async () => {
    const [[selvi], it] = [await packers(), await placed()];
    const changed = async () => (await ok(selvi.get('/api/packing/changed'))).parcels;
    const change = (quantity) =>
      it.act('POST', '/changes', { items: [{ sku: it.seedai, quantity }], reason: 'Asked by phone' });
    await ok(open(selvi, it.id));
    await ok(it.check(selvi, it.halwa));
    await change(2);
    expectFailure(await it.check(selvi, it.seedai, 2), 409, 'PARCEL_CHANGED');
    expect(await ok(open(selvi, it.id))).toMatchObject({
      wasChanged: true,
      parcel: { lines: [{ sku: it.seedai, checked: 0 }] },
    });
    await ok(it.check(selvi, it.seedai, 2));
    await it.act('PUT', '/note', { note: 'Wrap it well' });
    expect(await changed()).toEqual([]);

    await change(1);
    expect(await changed()).toMatchObject([{ _id: it.id, isCancelled: false }]);
    expect((await it.read()).packed).toBe('changed');
    await ok(open(selvi, it.id));
    await ok(it.check(selvi, it.seedai));
    await it.act('PATCH', '/status', { status: 'cancelled' });
    expectFailure(await open(selvi, it.id), 409, 'NOT_TO_PACK', `Do not pack ${it.id}. It is cancelled.`);
    expect(await changed()).toMatchObject([{ _id: it.id, isCancelled: true }]);
    await ok(selvi.post(`/api/packing/parcels/${it.id}/release`, {}));
    expect(await changed()).toEqual([]);

    const [[, mani], late] = [await packers(), await placed()];
    await ok(open(selvi, late.id));
    await ok(open(mani, late.id, true));
    await ok(late.check(mani, late.halwa));
    await late.act('POST', '/changes', { items: [{ sku: late.halwa, quantity: 2 }], reason: 'Asked' });
    expectFailure(await late.check(selvi, late.halwa), 409, 'PARCEL_CLAIMED');
    await late.act('PATCH', '/status', { status: 'cancelled' });
    expect(await changed()).toMatchObject([{ _id: late.id }]);
    await late.act('PATCH', '/status', { status: 'shipped' });
    expect(await changed()).toEqual([]);

    const unpaid = await placed({ paymentMethod: undefined });
    expectFailure(await open(selvi, unpaid.id), 409, 'NOT_TO_PACK', expect.stringContaining('not paid'));
  });
});
