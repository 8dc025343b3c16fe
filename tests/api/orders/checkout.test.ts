import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onEachDatabase } from '../../support/suite.js';

const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const TRACES = ['orders', 'order_lines', 'order_history', 'payments', 'inventory_ledger', 'messages_outbox'];

onEachDatabase('checkout', (shop) => {
  const one = async (slug, quantity = 1, index = 0) => ({
    sku: (await shop.pack(slug, index)).sku,
    quantity,
  });

  /** Makes a request, and checks that it wrote nothing at all. */
  async function withoutTrace(request) {
    const state = () =>
      Promise.all([
        ...TRACES.map((table) => shop.sql(`select count(*) from ${table}`)),
        shop.sql('select sum(quantity) from inventory_stock'),
      ]);
    const before = await state();
    const answer = await request();
    expect(await state()).toEqual(before);
    return answer;
  }

  test('a quote has no fee until it knows state and district', async () => {
    const items = [await one('tirunelveli-halwa', 2), await one('thattai')];
    const quote = (shippingAddress) => ok(shop.post('/api/quote', { items, shippingAddress }));
    expect(await quote()).toMatchObject({ subtotal: 405, deliveryFee: null, total: 405 });
    expect(await quote({ state: 'Tamil Nadu', district: '' })).toMatchObject({ deliveryFee: null });
    expect(await quote({ state: 'tamil nadu', district: 'Nellai' })).toMatchObject({
      deliveryFee: 20,
      total: 425,
    });
    expect(await quote({ state: 'Tamil Nadu', district: 'Tuticorin' })).toMatchObject({ deliveryFee: 65 });
    expect(await quote(KERALA)).toMatchObject({ deliveryFee: 80 });
  });

  test('the server prices the order, whatever the browser claims, and takes its stock', async () => {
    const shopper = await shop.shopper();
    const { _id: productId } = await shop.product('srivilliputhur-palkova');
    const item = {
      productId,
      variantIndex: 0,
      weightIndex: 1,
      quantity: 2,
      price: 1,
      name: 'Free',
      weight: '9kg',
    };
    const { status, body } = await shopper.post('/orders', {
      items: [item],
      shippingAddress: { ...ADDRESS, name: 'Test Recipient', email: 'buyer@example.com' },
      deliveryFee: 0,
      paymentMethod: 'card',
      paymentDetails: { cardLast4: '4242', cardNumber: '4242424242424242', cvv: '987' },
    });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      success: true,
      payment: { provider: 'test' },
      inventoryUpdate: { failed: 0 },
    });
    expect(body.order).toMatchObject({
      orderNumber: body.order._id.slice(-8).toUpperCase(),
      status: 'pending',
      paymentStatus: 'paid',
      items: [{ productId, name: 'Srivilliputhur Palkova', weight: '500g', price: 290, quantity: 2 }],
      subtotal: 580,
      deliveryFee: 20,
      total: 600,
      refundedAmount: 0,
      userId: { phone: shopper.user.phone },
      shippingAddress: {
        phone: '+919000000001',
        city: 'Tirunelveli',
        district: 'Tirunelveli',
        zip: '627006',
        postalCode: '627006',
      },
      history: [{ event: 'placed', by: 'shopper' }, { event: 'paid' }],
    });
    expect(body.order.paymentDetails).toEqual({ cardLast4: '4242' });
    expect(await shop.stockOf('srivilliputhur-palkova', 1)).toBe(48);
    expect(
      await shop.sql(`select amount, status from payments where reference = '${body.order._id}'`),
    ).toEqual([{ amount: 60000, status: 'paid' }]);

    for (const told of ['buyer@example.com', 'admin@example.com'])
      expect((await shop.inbox(told))[0].text).toContain(body.order.orderNumber);
    expect((await shop.inbox(shopper.phone)).filter(({ code }) => !code)).toEqual([]);
    expect(await shop.inbox(ADDRESS.phone)).toEqual([]);
  });

  test('a total that the shopper did not see is refused, with the fresh quote', async () => {
    const [shopper, items] = [await shop.shopper(), [await one('tirunelveli-halwa')]];
    const answer = await withoutTrace(() =>
      shopper.order(items, { shippingAddress: KERALA, totalAmount: 180 }),
    );
    expectFailure(answer, 409, 'PRICE_CHANGED');
    expect(answer.body.quote).toMatchObject({ deliveryFee: 80, total: 240 });
    await ok(shopper.order(items, { shippingAddress: KERALA, totalAmount: 240 }));
  });

  test('a short order names every short line and takes nothing', async () => {
    const shopper = await shop.shopper();
    const [few, none] = [await shop.stock('seedai', 1), await shop.stock('seedai', 0, 1)];
    const items = [await one('thattai'), { sku: few.sku, quantity: 2 }, { sku: none.sku, quantity: 1 }];
    const answer = await withoutTrace(() => shopper.order(items));
    expectFailure(answer, 409, 'OUT_OF_STOCK');
    expect(answer.body.details.toSorted((a, b) => b.available - a.available)).toEqual([
      { sku: few.sku, name: 'Seedai (200g)', available: 1 },
      { sku: none.sku, name: 'Seedai (500g)', available: 0 },
    ]);
  });

  test('a declined card keeps no stock, and does not use up its key', async () => {
    const [shopper, items] = [await shop.shopper(), [await one('thattai')]];
    const pay = (cardLast4) =>
      shopper.order(
        items,
        { paymentMethod: 'card', paymentDetails: { cardLast4 } },
        { 'Idempotency-Key': 'k' },
      );
    expectFailure(await withoutTrace(() => pay('0002')), 402, 'PAYMENT_DECLINED');
    await ok(pay('4242'));
  });

  test('a pack that is sold out is refused as that, whatever the card would have done', async () => {
    const [shopper, { sku }] = [await shop.shopper(), await shop.stock('athirasam', 0)];
    const declined = { paymentMethod: 'card', paymentDetails: { cardLast4: '0002' } };
    const answer = await withoutTrace(() => shopper.order([{ sku, quantity: 1 }], declined));
    expectFailure(answer, 409, 'OUT_OF_STOCK');
  });

  test('the limit holds however a pack is split over lines, and so does the number of lines', async () => {
    const shopper = await shop.shopper();
    const { _id: productId } = await shop.product('thattai');
    const split = (count) =>
      Promise.all([one('thattai', 3), { productId, variantIndex: 0, weightIndex: 0, quantity: count }]);
    expectFailure(await withoutTrace(async () => shopper.order(await split(3))), 400, 'OVER_LIMIT');
    expect((await ok(shopper.order(await split(2)))).order.items).toMatchObject([{ quantity: 5 }]);

    const packs = (await ok(shop.get('/api/products'))).filter(({ weight }) => !weight.fillable);
    const many = packs.slice(-31).map(({ sku }) => ({ sku, quantity: 1 }));
    expectFailure(await shopper.order(many), 400, 'INVALID', 'An order can have at most 30 lines');
    await ok(shopper.order(many.slice(1)));
  });

  test.each([
    [{ items: [] }, 'Your cart is empty'],
    [{ items: [{ sku: 'X', quantity: 0 }] }, 'Quantity must be a whole number, 1 or more'],
    [{ items: [{ sku: 'X', quantity: 1.5 }] }, 'Quantity must be a whole number, 1 or more'],
    [{ items: [{ sku: 'X', quantity: 1 }] }, 'Something in your cart is no longer on sale.'],
    [{ paymentMethod: undefined }, 'Please select a payment method'],
    [{ paymentMethod: 'cod' }, 'Cash on Delivery is not available'],
    [{ paymentMethod: 'netbanking' }, 'Net Banking is not available'],
    [{ paymentDetails: {} }, 'Valid UPI ID is required'],
    [
      { paymentMethod: 'card', paymentDetails: { cardLast4: '4242424242424242' } },
      'The last 4 digits of the card are required',
    ],
  ])('an order with %j is told: %s', async (change, sentence) => {
    const [shopper, items] = [await shop.shopper(), [await one('thattai')]];
    expectFailure(await withoutTrace(() => shopper.order(items, change)), 400, expect.any(String), sentence);
  });

  test('a faulty address is answered field by field', async () => {
    const answer = await (
      await shop.shopper()
    ).order([await one('thattai')], { shippingAddress: { ...ADDRESS, postalCode: '62', phone: '1' } });
    expectFailure(answer, 400, 'INVALID', 'Please fill all required fields correctly.');
    expect(answer.body.fields).toMatchObject({
      postalCode: '6 digit PIN required',
      'shippingAddress.phone': '10 digit number starting with 6-9 required',
    });
  });

  test('the same key gives the same order, even for the last pack, and only to the same shopper', async () => {
    const [shopper, other] = [await shop.shopper(), await shop.shopper()];
    const items = [{ sku: (await shop.stock('ellu-urundai', 1)).sku, quantity: 1 }];
    const key = { 'Idempotency-Key': 'tap-tap' };
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => ok(shopper.order(items, {}, key))));
    answers.push(await withoutTrace(() => ok(shopper.order(items, {}, key))));

    expect(new Set(answers.map(({ order }) => order._id)).size).toBe(1);
    expect(
      await shop.sql(`select id from payments where reference = '${answers[0].order._id}'`),
    ).toHaveLength(1);
    expectFailure(await shopper.order(items, { shippingAddress: KERALA }, key), 409, 'KEY_REUSED');
    expectFailure(await other.order(items, {}, key), 409, 'OUT_OF_STOCK');
  });

  test('new settings price the next order, and leave the last one as it was', async () => {
    const [shopper, admin, items] = [await shop.shopper(), await shop.admin(), [await one('pathamadai-mat')]];
    const { order } = await ok(shopper.order(items));
    await shop.page('/');

    const saved = await ok(
      admin.put('/api/settings', { shopName: 'Nellai Sweets', deliveryFees: { local: 25.5 } }),
    );
    expect(saved).toMatchObject({
      deliveryFees: { local: 25.5, state: 65, national: 80 },
      freeDeliveryAbove: null,
    });
    expect((await shop.page('/')).text).toContain('Nellai Sweets</title>');
    expect((await ok(shopper.order(items))).order.total).toBe(1475.5);
    expect((await ok(admin.put('/api/settings', { freeDeliveryAbove: 500 }))).shopName).toBe('Nellai Sweets');
    expect((await ok(shopper.order(items))).order.deliveryFee).toBe(0);

    expect((await ok(shopper.get(`/api/orders/${order._id}`))).order).toEqual(order);
    expectFailure(
      await admin.put('/api/settings', { shopNmae: 'x' }),
      400,
      'INVALID',
      'There is no such field: shopNmae',
    );
  });
});
