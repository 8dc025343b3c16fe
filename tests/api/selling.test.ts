import { MAX_NOTE } from '@porunai/domain/packing';
import { beforeAll, describe, expect, test } from 'vitest';
import { ADDRESS, newPhone, ok } from '../support/client.js';
import { pagesOf, sheetsOf } from '../support/papers.js';
import { placeOrder, withRazorpay } from '../support/paying.js';
import { ADMIN } from '../support/stage.js';
import { expectFailure, statusesOf } from '../support/suite.js';

const KERALA = {
  ...ADDRESS,
  name: 'Aunt Leela',
  phone: '9000000077',
  state: 'Kerala',
  district: 'Kollam',
  postalCode: '691001',
};
const BUSINESS = {
  gstin: '29aabcr 1718e1zl',
  name: '=Mysuru Caterers',
  billingAddress: '4 Market Road\nMysuru',
};

withRazorpay('selling as a sweet shop does', (shop, gateway) => {
  let admin, sku;
  /** The admin signs in anew, since a session doesn't last the month that these tests span. */
  async function setTime(indiaClock) {
    await shop.process.setClock(`${indiaClock}+05:30`);
    admin = await shop.signIn(ADMIN);
  }
  const change = (settings) => ok(admin.put('/api/settings', settings));
  const some = (quantity = 2) => [{ sku, quantity }];
  const left = () => shop.stockOf('seedai');
  const quote = (more) => ok(shop.post('/api/quote', { items: some(), ...more }));

  /** The usual body of an order, as the admin enters it. */
  const enter = (more, headers) =>
    admin.post(
      '/api/admin/orders',
      {
        items: some(),
        shippingAddress: ADDRESS,
        buyer: { name: 'Gomathi', phone: newPhone() },
        channel: 'phone',
        ...more,
      },
      headers,
    );

  async function entered(more) {
    const { order, link } = await ok(enter(more));
    const path = `/api/orders/${order._id}`;
    const act = (method, end, body) => admin.send(method, path + end, body, { 'Idempotency-Key': end });
    return {
      order,
      link,
      path,
      act,
      holder: shop.as(link.split('/').at(-1)),
      read: async () => (await ok(admin.get(path))).order,
      set: (status, trackingNumber) => act('PATCH', '/status', { status, trackingNumber }),
      report: (outcome) => act('PUT', '/parcel', { outcome }),
      decide: (decision) => act('POST', '/parcel/decision', { decision }),
      news: async () =>
        (await shop.inbox(order.userId.phone)).filter(({ code }) => !code).map(({ text }) => text),
    };
  }

  async function withSettings(settings, work) {
    const before = await ok(admin.get('/api/settings'));
    await change(settings);
    await work().finally(() =>
      change(Object.fromEntries(Object.keys(settings).map((name) => [name, before[name]]))),
    );
  }

  beforeAll(async () => {
    // A Monday.
    await setTime('2027-01-04T10:00');
    ({ sku } = await shop.stock('seedai', 1000));
    await change({ gstin: '33AAAAR6720M1ZG', upiAddress: 'shop@bank' });
  });

  describe('orders that the admin enters', () => {
    test('a phone order takes stock beyond the limit, never expires, and is invoiced when its cash is recorded', async () => {
      const before = await left();
      const it = await entered({ items: some(12), buyer: { name: 'Gomathi', phone: '0 91000-77001' } });
      expect(it.order).toMatchObject({
        channel: 'phone',
        userId: { name: 'Gomathi', phone: '+919100077001' },
        paymentStatus: 'awaiting',
        paymentProvider: 'shop',
        deliveryFee: 20,
        dispatchDate: '2027-01-05',
      });
      expect([await left(), it.order.holdUntil, it.order.invoiceNumber]).toEqual([
        before - 12,
        undefined,
        undefined,
      ]);
      expect(await it.news()).toEqual([expect.stringContaining(`here: ${it.link}`)]);

      const record = () => it.act('POST', '/payment/record', { method: 'cash' });
      expect(await statusesOf([record(), record()])).toEqual([200, 409]);
      expect(await it.read()).toMatchObject({
        paymentStatus: 'paid',
        paymentMethod: 'cash',
        paidAmount: it.order.total,
      });
      expect((await pagesOf(await it.holder.get(`${it.path}/invoice`)))[0]).toMatch(
        /Tax Invoice.*Paid in cash.*Gomathi/,
      );
    });

    test('it is in My Orders for the buyer’s phone once that is verified, and for nobody else', async () => {
      const phone = newPhone();
      const recipient = newPhone();
      const { order, path } = await entered({
        buyer: { name: 'A', phone },
        shippingAddress: { ...ADDRESS, phone: recipient },
      });
      const buyer = await shop.shopper(phone);
      expect((await ok(buyer.get('/api/orders'))).orders.map(({ _id }) => _id)).toEqual([order._id]);
      expect((await ok(buyer.get('/api/account/data'))).orders).toHaveLength(1);
      for (const other of [await shop.shopper(recipient), await shop.member()]) {
        expect((await ok(other.get('/api/orders'))).orders).toEqual([]);
        expectFailure(await other.get(path), 404, 'NOT_FOUND');
      }
      const known = await ok(admin.get(`/api/admin/buyer?phone=${phone}`));
      expect(known).toMatchObject({ buyer: { name: 'A' }, addresses: [{ street: ADDRESS.street }] });
    });

    test('its link lets the buyer pay and track it, shows nothing of the shop’s own, and fails if a letter is changed', async () => {
      const { holder, path, link, set, order } = await entered({ note: 'Slow to pay' });
      const forged = shop.as(holder.token.replace(/.$/, (last) => (last === '0' ? '1' : '0')));
      expectFailure(await forged.get(path), 401, 'UNAUTHORIZED');
      expect(link).toBe(`${shop.url}/order/${holder.token}`);
      expectFailure(await holder.post(`${path}/pay`, { paymentMethod: 'cod' }), 400, 'INVALID');

      const asked = await ok(holder.post(`${path}/pay`, { paymentMethod: 'card' }));
      expect([asked.order.holdUntil, asked.order.canCancel]).toEqual([undefined, false]);
      const made = gateway.razorpay.pay(asked.payment.providerOrderId);
      await ok(
        holder.post('/api/payments/razorpay/confirm', {
          orderId: order._id,
          ...gateway.razorpay.signed(made),
        }),
      );
      await ok(set('shipped', 'T77'));
      const seen = await holder.get(path);
      expect(seen.body.order).toMatchObject({
        paymentStatus: 'paid',
        status: 'shipped',
        trackingNumber: 'T77',
      });
      expect(seen.text).not.toContain('Slow to pay');
    });

    test('a buyer who pays online after their cash was recorded gets that back through the gateway', async () => {
      const it = await entered();
      const { payment } = await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'upi' }));
      await ok(it.act('POST', '/payment/record', { method: 'cash' }));
      const made = gateway.razorpay.pay(payment.providerOrderId);
      await ok(gateway.razorpay.webhook(shop, made));
      await expect
        .poll(async () => (await it.read()).refundedAmount, { timeout: 30_000 })
        .toBe(it.order.total);
      expect(gateway.razorpay.refundedOf(made.id)).toBe(made.amount);
      expect(await it.read()).toMatchObject({
        paymentStatus: 'paid',
        paymentMethod: 'cash',
        creditNotes: [],
      });
    });

    test('cash on delivery stands while its buyer only tries to pay online, and ends when they do', async () => {
      const [tried, paid] = [
        await entered({ paymentMethod: 'cod' }),
        await entered({ paymentMethod: 'cod' }),
      ];
      const pay = (it, choice) => it.holder.post(`${it.path}/pay`, choice);
      const labelOf = async ({ order }) =>
        (await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [order._id] })))[0];
      await ok(pay(tried, { paymentMethod: 'card' }));
      expect(await labelOf(tried)).toContain('COD: COLLECT');
      await ok(tried.set('shipped'));
      expectFailure(await pay(tried, { paymentMethod: 'card' }), 409, 'NOT_AWAITED');
      expect((await ok(pay(tried, {}))).payment).toEqual({ provider: 'cod' });
      const { order } = await ok(tried.act('POST', '/payment/confirm', {}));
      expect(order).toMatchObject({ paymentStatus: 'paid', paymentMethod: 'cod' });

      const { payment } = await ok(pay(paid, { paymentMethod: 'upi' }));
      await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(payment.providerOrderId)));
      expect(await labelOf(paid)).toContain('PREPAID');
      expect((await paid.read()).paymentMethod).not.toBe('cod');
    });

    test('a buyer who once went unnamed at the counter is still known by name', async () => {
      const phone = newPhone();
      await entered({ buyer: { name: 'Gomathi', phone } });
      await entered({ channel: 'counter', buyer: { phone }, shippingAddress: undefined });
      expect((await ok(admin.get(`/api/admin/buyer?phone=${phone}`))).buyer.name).toBe('Gomathi');
    });

    test('a sale at the counter needs no buyer or address, and is paid, invoiced and handed over at once', async () => {
      const sale = {
        channel: 'counter',
        buyer: undefined,
        shippingAddress: undefined,
        paymentMethod: 'cash',
      };
      const { order, path } = await entered({ ...sale, isHandedOver: true });
      expect(order).toMatchObject({
        status: 'delivered',
        paymentStatus: 'paid',
        deliveryFee: 0,
        isCollected: true,
      });
      expect([order.dispatchDate, order.tax.igst, order.tax.cgst > 0]).toEqual(['2027-01-04', 0, true]);
      expect((await pagesOf(await admin.get(`${path}/invoice`)))[0]).toMatch(
        /33-Tamil Nadu.*Collected at the shop/,
      );

      const later = await entered({ ...sale, paymentMethod: 'cod', dispatchDate: '10/1/2027' });
      const ids = [later.order._id];
      expect(await pagesOf(await admin.post('/api/fulfilment/labels', { ids }))).toEqual([
        expect.stringMatching(/to be collected.*Ready on 10 Jan To pay at the shop: ₹/),
      ]);
      expectFailure(await admin.post('/api/fulfilment/booking-sheet', { ids }), 409, 'LEFT_OUT');
      await ok(later.set('cancelled'));
    });

    test('an entry that is refused keeps nothing, and one that is sent twice is one order', async () => {
      const before = await left();
      const transfer = {
        paymentMethod: 'bank',
        reference: 'NEFT 4471',
        buyer: { name: 'A', phone: newPhone() },
      };
      const twice = await Promise.all([1, 2].map(() => ok(enter(transfer, { 'Idempotency-Key': 'once' }))));
      expect(twice[1].order._id).toBe(twice[0].order._id);
      expect(twice[0].order).toMatchObject({
        paymentMethod: 'bank',
        paymentDetails: { reference: 'NEFT 4471' },
      });

      expectFailure(await enter(transfer), 409, 'REFERENCE_USED');
      expectFailure(await enter({}, { 'Idempotency-Key': 'once' }), 409, 'KEY_REUSED');
      expectFailure(await enter({ items: some(before) }), 409, 'OUT_OF_STOCK');
      expectFailure(await enter({ totalAmount: 1 }), 409, 'PRICE_CHANGED');
      for (const [more, field] of [
        [{ buyer: { name: 'A' } }, 'buyer.phone'],
        [{ channel: 'web' }, 'channel'],
        [{ isHandedOver: true }, 'isHandedOver'],
        [{ channel: 'counter', buyer: undefined, business: { gstin: BUSINESS.gstin } }, 'business.name'],
        [{ dispatchDate: '2027-01-03' }, 'dispatchDate'],
      ])
        expect((await enter(more)).body.fields, field).toHaveProperty([field]);
      expect(await left()).toBe(before - 2);
    });
  });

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

  test('the limit on a pack answers to both its names, also when all the settings are sent back', async () => {
    const served = await ok(admin.get('/api/settings'));
    expect(await change({ ...served, maxPerPack: 7 })).toEqual({ ...served, maxPerPack: 7, maxQuantity: 7 });
    expect(await change({ maxPerPack: 7, maxQuantity: 5 })).toEqual(served);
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

  describe('parcels that do not arrive', () => {
    async function shipped(more) {
      const it = await entered(more);
      await ok(it.set('shipped', 'FIRST'));
      return it;
    }

    test('a refused cash-on-delivery parcel is restocked once, and its invoice is credited though nothing is refunded', async () => {
      const before = await left();
      const it = await shipped({ paymentMethod: 'cod' });
      expectFailure(await it.decide('restock'), 409, 'ORDER_CLOSED');
      await ok(it.report('refused'));
      const waiting = await ok(admin.get('/api/orders?all=true&toDo=parcel'));
      expect([waiting.orders[0]._id, waiting.summary.parcelsToSettle, await left()]).toEqual([
        it.order._id,
        1,
        before - 2,
      ]);

      expect(await statusesOf([it.decide('restock'), it.decide('restock')])).toEqual([200, 409]);
      const order = await it.read();
      expect(order).toMatchObject({
        status: 'cancelled',
        refunds: [],
        parcel: { outcome: 'refused', closedAs: 'restock' },
      });
      expect(order.creditNotes).toEqual([expect.objectContaining({ amount: order.total, tax: order.tax })]);
      const note = await admin.get(`${it.path}/credit-notes/${order.creditNotes[0]._id}`);
      expect((await pagesOf(note))[0]).toContain('Refused at delivery');
      expectFailure(await it.set('pending'), 409, 'ORDER_CLOSED');
      expect(await left()).toBe(before);

      // Cash that the courier hands over all the same goes back, and undoes nothing a second time.
      await ok(it.act('POST', '/payment/confirm', {}));
      expect(await it.read()).toMatchObject({ paymentStatus: 'refund_due', creditNotes: order.creditNotes });
    });

    test('a paid parcel goes again at no charge: with fresh goods if it was lost, and with its own if it came back', async () => {
      const before = await left();
      const it = await shipped({ paymentMethod: 'cash' });
      await ok(it.report('lost'));
      for (const decision of ['reship', 'restock'])
        expectFailure(await it.decide(decision), 409, 'ORDER_CLOSED');
      const { order } = await ok(it.decide('replace'));
      expect(order).toMatchObject({
        status: 'processing',
        reshipments: 1,
        total: it.order.total,
        canCancel: false,
      });
      expect([order.trackingNumber, order.parcel, await left()]).toEqual([undefined, undefined, before - 4]);
      expect((await it.news())[0]).toContain('at no extra charge');
      await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [order._id] }));

      await ok(it.set('shipped', 'SECOND'));
      await ok(it.report('returned'));
      await ok(it.decide('reship'));
      await ok(it.set('delivered', 'THIRD'));
      expect(await it.read()).toMatchObject({
        invoiceNumber: it.order.invoiceNumber,
        creditNotes: [],
        reshipments: 2,
      });
      expect(await left()).toBe(before - 4);
    });

    test('a note on a parcel is added to a private note that is full, and nothing of that is lost', async () => {
      const note = 'Ring first.'.padEnd(MAX_NOTE, '.');
      const it = await shipped({ paymentMethod: 'cash', note });
      const { order } = await ok(it.act('PUT', '/parcel', { outcome: 'returned', note: 'Door locked' }));
      expect(order.packing.note).toBe(`${note}\nDoor locked`);
      await ok(it.report(null));
    });

    test('a replacement that is out of stock changes nothing, and writing off leaves the money owed', async () => {
      const it = await shipped({ paymentMethod: 'cash' });
      await ok(it.report('lost'));
      await shop.stock('seedai', 1);
      expectFailure(await it.decide('replace'), 409, 'OUT_OF_STOCK');
      const { order } = await ok(it.decide('writeOff'));
      expect(order).toMatchObject({ status: 'cancelled', owedAmount: order.total, creditNotes: [] });
      const refunded = await ok(it.act('POST', '/refunds', { amount: order.total }));
      expect([refunded.refund.status, refunded.order.creditNotes.length, await left()]).toEqual([
        'owed',
        1,
        1,
      ]);
      await shop.stock('seedai', 1000);
    });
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
      'Place of supply': '32-Kerala',
      IGST: order.tax.igst,
      Total: order.total,
    });
    expect(sheets.CDNR[0]).toMatchObject({ ...buyer, Total: 21 });
    expect(sheets['HSN B2B'].at(-1).Total).toBe(order.total - 21);
    for (const name of ['B2CS', 'HSN B2C']) expect(sheets[name]).toEqual(before[name]);
  });

  describe('the calendar', () => {
    const RULES = {
      processingDays: { min: 0, max: 1 },
      closedWeekdays: [0],
      closedDays: ['2027-01-14', '2027-01-15'],
      cutOffTime: '14:00',
    };

    test('the quote’s day follows the cut-off and the closed days, and a shopper gets the day they saw or is told', async () => {
      await withSettings(RULES, async () => {
        await setTime('2027-01-13T13:59');
        const shopper = await shop.shopper();
        const seen = await quote();
        expect([seen.dispatchDate, ...seen.laterDates.slice(0, 2)]).toEqual([
          '2027-01-13',
          '2027-01-16',
          '2027-01-18',
        ]);
        await setTime('2027-01-13T14:00');
        for (const dispatchDate of [seen.dispatchDate, '2027-01-14', '2028-01-03']) {
          const refused = await shopper.order(some(), { dispatchDate });
          expectFailure(refused, 409, 'DATE_CHANGED');
          expect(refused.body.dispatchDate).toBe('2027-01-16');
        }
        const { order } = await ok(shopper.order(some()));
        expect([order.dispatchDate, order.isBookedAhead]).toEqual(['2027-01-16', undefined]);

        const later = await placeOrder(shop, { dispatchDate: '2027-01-20' });
        await ok(later.asAdmin('POST', '/payment/record', { method: 'cash' }));
        expect(later.order).toMatchObject({ dispatchDate: '2027-01-20', isBookedAhead: true });
        const early = await ok(
          admin.post('/api/fulfilment/status', { status: 'shipped', orders: [{ id: later.order._id }] }),
        );
        expect(early.failures[0].message).toContain('later day');
        await ok(later.asAdmin('PUT', '/dispatch-date', { dispatchDate: '2027-01-17' }));
        expect((await later.news()).at(-1)).toBe('has a new date');
      });
    });

    test('of twelve shoppers at once a day takes exactly its capacity, and a cancelled order frees its place', async () => {
      await setTime('2027-01-25T10:00');
      const shoppers = [];
      while (shoppers.length < 12) shoppers.push(await shop.shopper());
      const packs = await Promise.all(['thattai', 'athirasam', 'kai-murukku'].map((slug) => shop.pack(slug)));
      const race = (more) =>
        Promise.all(shoppers.map((one, at) => one.order([{ sku: packs[at % 3].sku, quantity: 1 }], more)));
      await withSettings({ dailyCapacity: 5 }, async () => {
        const picky = await race({ dispatchDate: '2027-01-26' });
        expect(picky.map(({ body }) => body.order?.dispatchDate ?? body.code).sort()).toEqual([
          ...Array(5).fill('2027-01-26'),
          ...Array(7).fill('DATE_CHANGED'),
        ]);
        await race();
        await ok(enter({ dispatchDate: '2027-01-27' }));
        const { days } = await ok(admin.get('/api/fulfilment/days'));
        expect(days.map(({ day, booked }) => `${day.slice(8)}: ${booked}`)).toEqual([
          '25: 0',
          '26: 5',
          '27: 6',
          '28: 5',
          '29: 2',
        ]);
        expect((await quote()).dispatchDate).toBe('2027-01-29');
        const winner = picky.findIndex(({ status }) => status === 201);
        await ok(shoppers[winner].post(`/api/orders/${picky[winner].body.order._id}/cancel`));
        expect((await quote()).dispatchDate).toBe('2027-01-26');
      });
    });

    test('the preparation list has a part for each day, and what is late is today’s', async () => {
      const ids = [];
      for (const [dispatchDate, quantity] of [
        ['2027-01-25', 1],
        ['2027-01-26', 2],
        ['2027-02-02', 4],
        ['2027-02-02', 3],
      ])
        ids.push((await entered({ dispatchDate, items: some(quantity), paymentMethod: 'cash' })).order._id);
      await setTime('2027-01-26T00:05');
      const { days } = await ok(admin.post('/api/fulfilment/preparation', { ids }));
      expect(days.map(({ day, orders, products }) => [day, orders, products[0].packs[0].quantity])).toEqual([
        ['2027-01-26', 2, 3],
        ['2027-02-02', 2, 7],
      ]);
      expect(await pagesOf(await admin.post('/api/fulfilment/preparation/pdf', { ids }))).toEqual([
        expect.stringContaining('Preparation list for 26 Jan'),
        expect.stringContaining('Preparation list for 2 Feb'),
      ]);
      const due = async (day) =>
        (await ok(admin.get(`/api/fulfilment/matching?toDo=pack&dispatchDate=${day}`))).orders.map(
          ({ _id }) => _id,
        );
      expect((await due('2027-02-02')).sort()).toEqual(ids.slice(2).sort());
      expect((await due('2027-01-26')).filter((id) => ids.includes(id)).sort()).toEqual(
        ids.slice(0, 2).sort(),
      );
    });
  });

  test('a payment by a link that is over a week old is found, though nobody reports it', async () => {
    await setTime('2027-02-08T10:00');
    const it = await entered();
    await setTime('2027-02-16T10:00');
    const { payment } = await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'card' }));
    gateway.razorpay.pay(payment.providerOrderId);
    await setTime('2027-02-16T10:01');
    await expect.poll(async () => (await it.read()).paymentStatus, { timeout: 30_000 }).toBe('paid');
  });
});
