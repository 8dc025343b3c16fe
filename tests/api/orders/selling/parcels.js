import { MAX_NOTE } from '@porunai/domain/orders/packing';
import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { pagesOf } from '../../../support/files/documents.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';

export function parcels({ shop, admin, left, entered }) {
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
    expect([refunded.refund.status, refunded.order.creditNotes.length, await left()]).toEqual(['owed', 1, 1]);
    await shop.stock('seedai', 1000);
  });
}
