import { beforeAll, expect, test } from 'vitest';
import { pagesOf, sheetsOf } from '../../../support/files/documents.js';
import { formOf } from '../../../support/files/pictures.js';
import { workbookOf } from '../../../support/files/spreadsheets.js';
import { ADDRESS, newPhone, ok } from '../../../support/shop/client.js';
import { expectFailure } from '../../../support/suite.js';
import { KERALA, orderOf } from './fixture.js';

export function cashOnDelivery({
  shop,
  admin,
  gateway,
  setTime,
  change,
  packs,
  some,
  linesOf,
  quote,
  enter,
  entered,
  withSettings,
}) {
  const COD = { paymentMethod: 'cod', paymentDetails: undefined };
  /** ₹200 of packs, ₹20 for delivery and ₹30 for paying at the door. */
  const cod = (more) => entered({ ...COD, items: linesOf(['A', 2, { ownPrice: 100 }]), ...more });
  async function sent(trackingNumber, courier = 'Kaveri Cargo') {
    const it = await cod();
    await ok(it.send(some(), { trackingNumber, courier }));
    return it;
  }
  const upload = (bytes, more) =>
    admin.post('/api/admin/remittances/import', formOf({ file: new File([bytes], 'remittance'), ...more }));
  const sheet = (...rows) => ['AWB,COD Amount,UTR', ...rows].join('\n');
  const remit = (...rows) => ok(upload(sheet(...rows)));
  const balancesOf = (...all) => Promise.all(all.map(async (it) => (await it.read()).balanceDue));
  const issuesAbout = async (numbers) =>
    (await ok(admin.get('/api/admin/payment-issues?limit=100'))).issues
      .filter(({ message }) => message.includes(numbers))
      .map(({ kind, amount }) => `${kind.replace('remittance_', '')} ${amount}`)
      .sort();
  const duesOf = async (name) =>
    (await ok(admin.get('/api/admin/remittances/due'))).couriers.find(({ courier }) => courier === name);

  beforeAll(async () => {
    // A Monday.
    await setTime('2027-11-01T10:00');
    await ok(admin.post(`/api/stock/${packs.A}`, { change: 200, reason: 'Fresh batch' }));
    await change({ cashOnDelivery: true, codFee: 30 });
  });

  test('the fee for cash on delivery is quoted, ordered, labelled and invoiced, and credited when the parcel comes back', async () => {
    const plain = await quote({ shippingAddress: ADDRESS, paymentMethod: 'upi' });
    const total = plain.total + 30;
    expect(plain.codFee).toBeUndefined();
    expect(await quote({ shippingAddress: ADDRESS, ...COD })).toMatchObject({
      deliveryFee: 20,
      codFee: 30,
      total,
    });
    const shopper = await shop.shopper();
    expectFailure(await shopper.order(some(), { ...COD, totalAmount: plain.total }), 409, 'PRICE_CHANGED');
    const order = await orderOf(shopper.order(some(), { ...COD, totalAmount: total }));
    expect(order).toMatchObject({ deliveryFee: 20, codFee: 30, total, balanceDue: total });

    const path = `/api/orders/${order._id}`;
    const [label] = await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [order._id] }));
    expect(label).toContain(`₹${total}`);
    const { invoices, tax } = await orderOf(admin.patch(`${path}/status`, { status: 'shipped' }));
    expect(invoices).toMatchObject([{ total }]);
    expect(tax.taxable + tax.cgst + tax.sgst).toBeCloseTo(total);
    expect((await pagesOf(await shopper.get(`${path}/invoice`)))[0]).toContain(
      'included in Delivery: ₹30.00',
    );
    const { Orders } = await sheetsOf((await admin.get('/api/accountant/workbook?month=2027-11')).bytes);
    expect(Orders.find((row) => row.Order === order.orderNumber)).toMatchObject({
      Delivery: 20,
      'COD fee': 30,
      Total: total,
    });

    await ok(admin.put(`${path}/parcel`, { outcome: 'refused' }));
    const back = await orderOf(admin.post(`${path}/parcel/decision`, { decision: 'restock' }));
    expect(back).toMatchObject({ balanceDue: 0, creditNotes: [{ amount: total, tax }] });
  });

  test('an order keeps its fee through new settings, a change and a payment online, and one that is collected has none', async () => {
    const it = await cod();
    await withSettings({ codFee: 99 }, () => ok(it.changeTo(some(3))));
    const { payment } = await ok(it.holder.post(`${it.path}/pay`, { paymentMethod: 'upi' }));
    await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(payment.providerOrderId)));
    const { parcels, ...order } = await orderOf(it.set('shipped', 'PREPAID1'));
    expect(order).toMatchObject({ codFee: 30, total: 350, paidAmount: 350, invoices: [{ total: 350 }] });
    expect(parcels[0].cashToCollect).toBeFalsy();
    expect((await cod({ shippingAddress: undefined })).order.total).toBe(200);
  });

  test('cash on delivery is refused above its largest amount and at an excluded PIN, and the quote says so first', async () => {
    const shopper = await shop.shopper();
    const { total } = await quote({ shippingAddress: ADDRESS, ...COD });
    const codes = async (more) => (await quote({ ...COD, ...more })).hindrances.map(({ code }) => code);
    await withSettings({ codMaxAmount: total, codExcludedPins: '691*' }, async () => {
      expect(await codes({ shippingAddress: ADDRESS })).toEqual([]);
      expect(await codes({ shippingAddress: ADDRESS, items: some(3) })).toEqual(['COD_AMOUNT']);
      expect(await codes({ shippingAddress: KERALA })).toEqual(['COD_PIN']);
      expect(await codes({ shippingAddress: KERALA, paymentMethod: 'upi' })).toEqual([]);
      const inTamil = await ok(
        shop.post('/api/quote?lang=ta', { items: some(), shippingAddress: KERALA, ...COD }),
      );
      expect(inTamil.hindrances[0].message).toMatch(/^691001 \p{sc=Tamil}/u);

      expectFailure(await shopper.order(some(3), COD), 409, 'NOT_DELIVERABLE');
      expectFailure(
        await shopper.order(some(1), { ...COD, shippingAddress: KERALA }),
        409,
        'NOT_DELIVERABLE',
      );
      expectFailure(await enter({ ...COD, shippingAddress: KERALA }), 409, 'NOT_DELIVERABLE');
      await ok(enter({ ...COD, shippingAddress: KERALA, despiteLimits: true }));
      const large = await entered({ ...COD, items: some(3) });
      expectFailure(await large.act('PUT', '/address', { address: KERALA }), 409, 'NOT_DELIVERABLE');
    });
  });

  test('staff are warned of a buyer who has refused a parcel, and the buyer is not', async () => {
    const buyer = { name: 'Gomathi', phone: newPhone() };
    for (const outcome of ['refused', 'lost']) {
      const it = await cod({ buyer });
      await ok(it.set('shipped'));
      await ok(it.report(outcome));
    }
    const next = await cod({ buyer });
    expect(next.order.refusedParcels).toBe(1);
    expect((await ok(admin.get(`/api/admin/buyer?phone=${buyer.phone}`))).refusedParcels).toBe(1);
    expect((await orderOf(next.holder.get(next.path))).refusedParcels).toBeUndefined();
    expect((await cod()).order.refusedParcels).toBeUndefined();
  });

  test('a remittance pays orders by tracking number, lists what is odd, and changes nothing when it comes again', async () => {
    const all = [];
    for (const number of ['0077001', 'KC77002', 'KC77003', 'KC77004', 'KC77005'])
      all.push(await sent(number));
    await ok(all[4].report('refused'));
    const rows = [
      '0077001,250,N1',
      'kc77002,125,N1',
      'KC77002,125,N1',
      'KC77003,260,N1',
      'KC77005,250,N1',
      'KC77009,250,N1',
    ];
    const counts = { paid: 1, short: 1, double: 1, over: 1, unexpected: 1, unknown: 1, repeated: 0 };
    expect(await ok(upload(sheet(...rows), { dryRun: true }))).toMatchObject({
      counts,
      booked: 625,
      total: 1260,
    });
    expect([await balancesOf(...all), await issuesAbout('7700')]).toEqual([[250, 250, 250, 250, 250], []]);

    const heard = await all[0].news();
    const [one, other] = await Promise.all([remit(...rows), remit(...rows)]);
    expect([one.booked + other.booked, one.counts.repeated + other.counts.repeated]).toEqual([625, 6]);
    const state = async () => [await balancesOf(...all), await issuesAbout('7700')];
    const odd = ['double 125', 'over 10', 'short 125', 'unexpected 250', 'unknown 250'];
    expect(await state()).toEqual([[0, 125, 0, 250, 250], odd]);
    expect(await all[0].read()).toMatchObject({
      paymentStatus: 'paid',
      payments: [{ method: 'cod', amount: 250, reference: 'N1, 0077001' }],
    });
    expect(await all[0].news()).toEqual(heard);

    // Saved again from a spreadsheet: other headings, another order, no first zeros and no UTR.
    const resaved = workbookOf({
      rows: [
        ['Parcel', 'Cash'],
        ['KC77002', 125],
        [77001, 250],
      ],
    });
    expectFailure(await upload(resaved), 400, 'INVALID');
    const mapping = { trackingNumber: 'Parcel', amount: 'Cash' };
    expect(await ok(upload(resaved, { mapping }))).toMatchObject({ booked: 0, counts: { repeated: 2 } });
    expect(await state()).toEqual([[0, 125, 0, 250, 250], odd]);

    // The next sheet overlaps, brings the rest of the short one, and pays the first a second time.
    await ok(all[3].set('shipped', 'KC77009'));
    await remit(...rows, 'KC77002,125,N2', '0077001,250,N2');
    expect(await state()).toEqual([
      [0, 0, 0, 0, 250],
      ['double 125', 'double 250', 'over 10', 'unexpected 250'],
    ]);
  });

  test('couriers owe parcel by parcel and day by day, until their money reaches the bank', async () => {
    const it = await cod();
    for (const trackingNumber of ['VV1', 'VV2'])
      await ok(it.send(some(1), { trackingNumber, courier: 'Vaigai Vans' }));
    await setTime('2027-11-03T10:00');
    await ok(it.act('PATCH', `/parcels/${it.order.orderNumber}-P1`, { status: 'delivered' }));
    await setTime('2027-12-02T10:00');
    expect(await duesOf('Vaigai Vans')).toMatchObject({
      delivered: { parcels: 1, amount: 150, oldestDays: 29 },
      onTheWay: { parcels: 1, amount: 100, oldestDays: 31 },
    });

    expectFailure(await upload(sheet('VV2,100,N3'), { receivedOn: '2027-12-03' }), 400, 'INVALID');
    await ok(upload(sheet('VV2,100,N3'), { receivedOn: '2027-11-30' }));
    expect(await duesOf('Vaigai Vans')).toMatchObject({
      delivered: { amount: 150 },
      onTheWay: { parcels: 0 },
    });
    const vouchers = (await admin.get('/api/accountant/tally?month=2027-11')).text.split('</VOUCHER>');
    expect(vouchers.find((voucher) => voucher.includes('N3, VV2'))).toContain('>Bank<');

    expect((await remit('VV1,150,N3')).counts.paid).toBe(1);
    expect([await duesOf('Vaigai Vans'), await balancesOf(it)]).toEqual([undefined, [0]]);
  });

  test('cash that is recorded by hand counts for the parcel that it came for', async () => {
    const it = await cod({ items: linesOf(['A', 4, { ownPrice: 100 }]) });
    const send = (trackingNumber) => ok(it.send(some(1), { trackingNumber, courier: 'Own Vans' }));
    for (const number of ['OV1', 'OV2', 'OV3']) await send(number);
    const owed = async () =>
      (await ok(admin.get('/api/admin/remittances/due'))).parcels
        .filter(({ courier }) => courier === 'Own Vans')
        .map(({ trackingNumber, amount }) => `${trackingNumber} ${amount}`);
    const forThird = (amount) =>
      it.act('POST', '/payment/record', { method: 'cash', amount, parcelId: `${it.order.orderNumber}-P3` });
    expectFailure(await forThird(101), 409, 'PAYMENT_TOO_LARGE');
    await ok(forThird());
    expectFailure(await forThird(), 409, 'NOT_AWAITED');
    expect(await owed()).toEqual(['OV1 150', 'OV2 100']);
    await ok(it.pay(100));
    await send('OV4');
    expect(await owed()).toEqual(['OV1 150', 'OV4 100']);
    expect((await remit('OV1,150,N4', 'OV4,100,N4')).counts.paid).toBe(2);
  });

  test('the fees of a refused first parcel are credited when the other has been paid for', async () => {
    const it = await cod();
    for (const trackingNumber of ['RF1', 'RF2']) await ok(it.send(some(1), { trackingNumber }));
    await remit('RF2,100,N5');
    await ok(it.report('refused', `${it.order.orderNumber}-P1`));
    expect(await orderOf(it.decide('restock'))).toMatchObject({
      balanceDue: 0,
      creditNotes: [{ amount: 150 }],
    });
  });

  test('with no reference, a parcel in a second sheet is a double, each sheet counts once, and its columns are remembered', async () => {
    for (const number of ['NR1', 'NR2', 'NR3', 'NR4']) await sent(number);
    const bare = (numbers, more) =>
      ok(upload(['Packet,Taken', ...numbers.map((one) => `${one},250`)].join('\n'), more));
    await bare(['NR1', 'NR2'], { mapping: { trackingNumber: 'Packet', amount: 'Taken' } });
    expect((await bare(['NR1', 'NR3'])).counts).toMatchObject({ paid: 1, double: 1 });
    for (const again of [
      ['NR2', 'NR1'],
      ['NR3', 'NR1'],
    ])
      expect((await bare(again)).counts.repeated).toBe(2);
    expect((await bare(['NR1', 'NR2', 'NR4'])).counts).toMatchObject({ paid: 1, repeated: 2 });
    expect(await issuesAbout('parcel NR')).toEqual(['double 250']);
  });

  test('remitted money that pays no order is in the accountant’s files, and is moved when it finds its order', async () => {
    const mistyped = await sent('SU0');
    await sent('SU2');
    const rows = sheet('SU1,250,N6', 'SU2,260,N6', 'SU2,260,N6');
    await ok(upload(rows, { receivedOn: '2027-11-30' }));
    async function booksOf(month) {
      const { Payments } = await sheetsOf((await admin.get(`/api/accountant/workbook?month=${month}`)).bytes);
      const vouchers = (await admin.get(`/api/accountant/tally?month=${month}`)).text.split('</VOUCHER>');
      const amountIn = (voucher, ledger) =>
        Number(voucher.match(`>${ledger}</LEDGERNAME>.*?<AMOUNT>(.*?)<`)?.[1] ?? 0);
      const sumIn = (ledger) =>
        vouchers.reduce((sum, one) => sum + (one.includes('N6, SU') ? amountIn(one, ledger) : 0), 0);
      const own = Payments.filter(({ Reference }) => Reference?.includes('N6, SU'));
      const unattached = own.filter(({ Order }) => Order === 'On no order').map(({ Amount }) => Amount);
      return {
        unattached: unattached.sort(),
        bank: sumIn('Bank'),
        suspense: sumIn(ledgers.tallySuspenseLedger),
      };
    }
    const ledgers = await ok(admin.get('/api/settings'));
    const november = { unattached: [10, 250, 260], bank: -770, suspense: 520 };
    expect(await booksOf('2027-11')).toEqual(november);

    await ok(mistyped.set('shipped', 'SU1'));
    await ok(upload(rows));
    expect(await booksOf('2027-11')).toEqual(november);
    expect(await booksOf('2027-12')).toEqual({ unattached: [-250], bank: 0, suspense: -250 });
  });

  test('a workbook has no column for a fee that none of its orders has', async () => {
    await setTime('2028-01-03T10:00');
    await entered();
    const { Orders } = await sheetsOf((await admin.get('/api/accountant/workbook?month=2028-01')).bytes);
    expect(Object.keys(Orders[0]).at(-1)).toBe('Balance due');
  });
}
