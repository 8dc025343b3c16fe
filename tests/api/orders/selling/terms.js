import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../../support/shop/client.js';
import { pagesOf, sheetsOf } from '../../../support/files/documents.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { expectFailure } from '../../../support/suite.js';
import { BUSINESS, KERALA } from './fixture.js';

export function terms({ shop, admin, change, some, left, quote, enter, withSettings }) {
  test('a gift tells only its buyer, prints its note and no price, and stays out of the address book', async () => {
    const shopper = await shop.member();
    await ok(shopper.order(some()));
    const gift = {
      shippingAddress: { ...KERALA, email: 'leela@example.com' },
      gift: { note: 'இனிய தீபாவளி <b>' },
    };
    const it = await placeOrder(shop, { shopper, ...gift });
    expect(it.order).toMatchObject({
      gift: gift.gift,
      name: 'Aunt Leela',
      userId: { email: shopper.email, phone: '' },
    });
    await ok(it.asAdmin('POST', '/payment/record', { method: 'bank' }));
    const [label, slip] = await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [it.order._id] }));
    expect(slip).toMatch(/A gift from Test Shopper .*<b>/);
    expect(label + slip).not.toContain('₹');
    await ok(it.set('shipped'));

    expect((await shop.inbox(shopper.email))[0].subject).toContain('has been shipped');
    expect([await shop.inbox('leela@example.com'), await shop.inbox(KERALA.phone)]).toEqual([[], []]);
    expect((await ok(shopper.get('/api/account'))).addresses).toEqual([
      expect.objectContaining({ name: ADDRESS.name }),
    ]);
    await withSettings({ cashOnDelivery: true }, async () =>
      expectFailure(
        await shopper.order(some(), { ...gift, paymentMethod: 'cod' }),
        400,
        'INVALID',
        expect.stringContaining('gift'),
      ),
    );
  });

  test('the answer to a checkout is the order as it is read back, however it is to be paid', async () => {
    await withSettings({ cashOnDelivery: true }, async () => {
      const business = { gstin: BUSINESS.gstin, name: 'Hubli Stores', billingAddress: '1 Fort Road, Hubli' };
      const gift = { gift: { note: 'For you' }, business, shippingAddress: KERALA };
      for (const more of [
        { paymentMethod: 'cod' },
        { paymentMethod: 'upi' },
        { paymentMethod: 'card', ...gift },
      ]) {
        const { order, read } = await placeOrder(shop, more);
        expect(await read()).toEqual(order);
      }
    });
  });

  test('a heavy parcel pays for each started kilo after the first, and keeps that fee', async () => {
    const { value } = await shop.pack('seedai');
    const quantity = Math.floor(2000 / value) + 1;
    let it;
    await withSettings({ extraKgFee: { national: '₹40' }, maxQuantity: quantity }, async () => {
      const items = some(quantity);
      expect(await quote({ items, shippingAddress: KERALA })).toMatchObject({
        deliveryFee: 160,
        grams: value * quantity,
      });
      expect((await quote({ items, shippingAddress: ADDRESS })).deliveryFee).toBe(20);
      it = await placeOrder(shop, { quantity, shippingAddress: KERALA });
    });
    expect((await it.read()).deliveryFee).toBe(160);
    await ok(it.cancel());
  });

  test('all the settings can be sent back as they were served, but no other name, and no sentence as a pause', async () => {
    const served = await ok(admin.get('/api/settings'));
    expect(await change({ ...served, maxQuantity: 7 })).toEqual({ ...served, maxQuantity: 7 });
    for (const sent of [{ maxPerPack: 5 }, { ordersPaused: 'Back after Pongal' }]) {
      const refused = await admin.put('/api/settings', sent);
      expectFailure(refused, 400, 'INVALID');
      expect(Object.keys(refused.body.fields)).toEqual(Object.keys(sent));
    }
    expect(await change({ maxQuantity: 5 })).toEqual(served);
  });

  test('a blocked PIN and a pause are said in the quote and refuse a shopper’s order, but need not stop the admin', async () => {
    const [shopper, before] = [await shop.shopper(), await left()];
    await withSettings({ blockedPins: '691*' }, async () => {
      const message = 'We cannot deliver to PIN 691001.';
      expect((await quote({ shippingAddress: { zip: '691 001' } })).hindrances).toEqual([
        { code: 'PIN', message },
      ]);
      expect((await quote({ shippingAddress: { zip: '691' } })).hindrances).toEqual([]);
      expectFailure(
        await shopper.order(some(), { shippingAddress: KERALA }),
        409,
        'NOT_DELIVERABLE',
        message,
      );
      expectFailure(await enter({ shippingAddress: KERALA }), 409, 'NOT_DELIVERABLE');
      await ok(enter({ shippingAddress: KERALA, despiteLimits: true }));
    });

    const { order } = await ok(shopper.order(some(), {}, { 'Idempotency-Key': 'before the pause' }));
    await withSettings(
      { ordersPaused: true, pauseMessage: 'Back after Pongal', pauseMessageTa: 'பொங்கல் விடுமுறை' },
      async () => {
        expectFailure(await shopper.order(some()), 409, 'ORDERS_PAUSED', 'Back after Pongal');
        expect((await quote()).hindrances).toEqual([{ code: 'PAUSED', message: 'Back after Pongal' }]);
        expect((await ok(shop.get('/api/shop?lang=ta'))).pauseMessage).toBe('பொங்கல் விடுமுறை');
        expect(
          (await ok(shopper.order(some(), {}, { 'Idempotency-Key': 'before the pause' }))).order._id,
        ).toBe(order._id);
        await ok(enter());
      },
    );
    expect([await left(), (await ok(shop.get('/api/shop'))).pauseMessage]).toEqual([before - 6, undefined]);
  });

  test('a business has its GSTIN on the invoice, and is in the workbook’s business sheets and no consumer’s', async () => {
    const workbook = async () => sheetsOf((await admin.get('/api/accountant/workbook?month=2027-01')).bytes);
    const before = await workbook();
    const shopper = await shop.shopper();
    const wrong = await shopper.order(some(), { business: { gstin: '29AABCR1718E1ZM' } });
    expect(wrong.body.fields['business.gstin']).toContain('not valid');
    const unbilled = await shopper.order(some(), { gift: {}, business: { gstin: BUSINESS.gstin } });
    expectFailure(unbilled, 400, 'INVALID', 'Billing address is required');

    const it = await placeOrder(shop, { shopper, shippingAddress: KERALA, business: BUSINESS });
    const { order } = await ok(it.asAdmin('POST', '/payment/record', { method: 'bank' }));
    await ok(it.refund(21, 'dent'));
    expect((await pagesOf(await shopper.get(`${it.path}/invoice`)))[0]).toContain(
      'Billed to =Mysuru Caterers 4 Market Road Mysuru GSTIN 29AABCR1718E1ZL',
    );
    expect((await ok(admin.get('/api/orders?all=true&search=mysuru'))).orders).toHaveLength(1);

    const sheets = await workbook();
    const buyer = {
      'Buyer’s GSTIN': '29AABCR1718E1ZL',
      Buyer: '=Mysuru Caterers',
      Invoice: order.invoiceNumber,
    };
    expect(sheets.B2B[0]).toMatchObject({
      ...buyer,
      'Place of supply': '29-Karnataka',
      IGST: order.tax.igst,
      Total: order.total,
    });
    expect(sheets.CDNR[0]).toMatchObject({ ...buyer, Total: 21 });
    expect(sheets['HSN B2B'].at(-1).Total).toBe(order.total - 21);
    for (const name of ['B2CS', 'HSN B2C']) expect(sheets[name]).toEqual(before[name]);
  });
}
