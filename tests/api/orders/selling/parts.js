import { expect, test } from 'vitest';
import { pagesOf } from '../../../support/files/documents.js';
import { ok } from '../../../support/shop/client.js';
import { expectFailure, statusesOf } from '../../../support/suite.js';
import { orderOf } from './fixture.js';

export function parts({ admin, packs, linesOf, stock, stockB, entered, toDo }) {
  /** One of A at ₹100, two of B at ₹50, and ₹20 for delivery. */
  const placed = (paymentMethod = 'cash') =>
    entered({ items: linesOf(['A', 1, { ownPrice: 100 }], ['B', 2, { ownPrice: 50 }]), paymentMethod });

  test('each parcel has its own label, cash, tracking number and message, and the order is Processing until all has left', async () => {
    const it = await placed('cod');
    const half = await orderOf(it.send(linesOf(['B', 1]), { trackingNumber: 'T-ONE', courier: 'Delhivery' }));
    expect(half).toMatchObject({ status: 'processing', invoices: [{ total: 220 }] });
    expect(await toDo('pack')).toContain(half._id);
    expect((await it.news())[0]).toMatch(/partly shipped.*1 × Achu Murukku.*rest later.*₹70 in cash.*T-ONE/s);
    const rest = (await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [half._id] }))).join(' ');
    expect(rest).toContain('₹150');

    const { status, parcels } = await orderOf(it.set('shipped', 'T-TWO'));
    expect([status, ...parcels]).toMatchObject([
      'shipped',
      { trackingNumber: 'T-ONE', cashToCollect: 70, lines: [{ sku: packs.B, quantity: 1 }] },
      {
        trackingNumber: 'T-TWO',
        cashToCollect: 150,
        lines: [{ sku: packs.A }, { sku: packs.B, quantity: 1 }],
      },
    ]);
    const label = (await pagesOf(await admin.get(`${it.path}/parcels/${parcels[0]._id}/label`))).join(' ');
    expect(label).toContain('₹70');
    expect(label).not.toContain('Seedai');
    expect((await ok(admin.get('/api/orders?all=true&search=t-one'))).orders).toHaveLength(1);

    const statuses = [];
    for (const { _id } of parcels)
      statuses.push((await orderOf(it.act('PATCH', `/parcels/${_id}`, { status: 'delivered' }))).status);
    expect(statuses).toEqual(['shipped', 'delivered']);
  });

  test('three requests that race to ship the last pack send it once', async () => {
    const it = await placed();
    await ok(it.send(linesOf(['B', 2])));
    expect(await statusesOf([1, 2, 3].map(() => it.send(linesOf(['A', 1]))))).toEqual([200, 409, 409]);
    expect((await it.read()).parcels).toHaveLength(2);
  });

  test('when one of two parcels comes back, only its packs are restocked and credited', async () => {
    const it = await placed();
    const before = await stock();
    const { parcels } = await orderOf(it.send(linesOf(['B', 2])));
    await ok(it.set('shipped'));
    await ok(it.report('returned', parcels[0]._id));
    expect(await orderOf(it.decide('restock'))).toMatchObject({
      status: 'shipped',
      owedAmount: 100,
      creditNotes: [{ amount: 100, cause: 'return' }],
      parcels: [{ status: 'returned', decision: 'restock' }, { status: 'shipped' }],
    });
    expect(await stock()).toEqual({ ...before, B: before.B + 2 });
  });

  test('of the packs that are taken back, only those that are said to return to stock do', async () => {
    const it = await placed();
    await ok(it.set('delivered'));
    const before = await stock();
    const { order, refund } = await ok(it.takeBack(linesOf(['B', 1, { restock: true }], ['B', 1])));
    expect([refund.amount, order.status, await stock()]).toEqual([
      100,
      'delivered',
      { ...before, B: before.B + 1 },
    ]);
  });

  test.each([
    ['cancelling', [], { A: 1, B: 0 }],
    ['restocking its parcel', ['returned', 'restock'], { A: 1, B: 0 }],
    ['sending fresh goods', ['lost', 'replace'], { A: -1, B: 0 }],
  ])(
    'packs that were refunded because they ran out are not moved by %s',
    async (_, [outcome, decision], moved) => {
      await stockB(2);
      const it = await placed();
      await ok(it.takeBack(linesOf(['B', 2])));
      const before = await stock();
      await ok(it.set(outcome ? 'shipped' : 'cancelled'));
      if (outcome) await ok(it.report(outcome).then(() => it.decide(decision)));
      expect(await stock()).toEqual({ A: before.A + moved.A, B: 0 });
      await stockB(100);
    },
  );

  test('a refund of packs outdates the printed slip, and of all packs cancels the order with its fee still owed', async () => {
    const it = await placed();
    const { ready } = await ok(
      admin.post('/api/fulfilment/review', { ids: [it.order._id], purpose: 'print' }),
    );
    await ok(admin.post('/api/fulfilment/printed', { orders: ready }));
    const bare = await orderOf(it.takeBack([], 5));
    expect([bare.packing.isLabelStale, bare.items.map((item) => item.quantityToSend)]).toEqual([
      false,
      [1, 2],
    ]);
    expect((await orderOf(it.takeBack(linesOf(['B', 2])))).packing.isLabelStale).toBe(true);

    const { order, refund } = await ok(it.takeBack(linesOf(['A', 1])));
    expect([refund.amount, order.status, order.owedAmount]).toEqual([100, 'cancelled', 220]);
    for (const { _id } of order.refunds) await ok(it.act('POST', `/refunds/${_id}/paid`));
    expect(await it.read()).toMatchObject({ paymentStatus: 'refund_due', owedAmount: 15 });
    expect(await orderOf(it.act('POST', '/keep-rest'))).toMatchObject({
      paymentStatus: 'part_refunded',
      owedAmount: 0,
    });
  });

  test('a cash-on-delivery order that is cancelled on its way waits under parcels until its goods are accounted for', async () => {
    const it = await placed('cod');
    await ok(it.set('shipped'));
    await ok(it.set('cancelled'));
    expect(await toDo('parcel')).toContain(it.order._id);
    await ok(it.report('returned'));
    expect((await orderOf(it.decide('restock'))).creditNotes).toMatchObject([
      { amount: 220, cause: 'unpaid' },
    ]);
    expect(await toDo('parcel')).not.toContain(it.order._id);
    expectFailure(await it.send(linesOf(['A', 1])), 409, 'ORDER_CLOSED');
  });
}
