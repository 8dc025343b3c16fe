import { expect, test } from 'vitest';
import { sheetsOf } from '../../../support/files/documents.js';
import { ok } from '../../../support/shop/client.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { orderOf } from './fixture.js';

export function laterDays({ shop, admin, gateway, setTime, linesOf, entered, withSettings }) {
  test('sales are net of refunds and count what was kept, on Home, in lists and in the workbook', async () => {
    await setTime('2027-04-05T10:00');
    const placed = (ownPrice) =>
      entered({ items: linesOf(['A', 1, { ownPrice }]), shippingAddress: undefined, paymentMethod: 'cash' });
    const [standing, cancelled] = [await placed(520), await placed(220)];
    await ok(standing.takeBack([], 500));
    await ok(cancelled.set('cancelled'));
    const { refund } = await ok(cancelled.takeBack([], 100));
    await ok(cancelled.act('POST', `/refunds/${refund._id}/paid`));
    expect((await orderOf(cancelled.act('POST', '/keep-rest'))).paymentStatus).toBe('part_refunded');

    const { Orders } = await sheetsOf((await admin.get('/api/accountant/workbook?month=2027-04')).bytes);
    expect([
      (await ok(admin.get('/api/admin/home'))).days.at(-1).sales,
      (await ok(admin.get('/api/orders?all=true&date=today'))).summary.sales,
      Orders.at(-1).Sales,
    ]).toEqual([140, 140, 140]);
  });

  test('a balance is overdue from the day after its due date', async () => {
    const overdue = async () => (await ok(admin.get('/api/admin/balances?search=Slow%20Stores'))).overdue;
    await entered({ buyer: { name: 'Slow Stores', phone: '9000000555' }, dueDate: '2027-04-05' });
    expect(await overdue()).toBe(0);
    await setTime('2027-04-06T00:01');
    expect(await overdue()).toBe(200);
  });

  async function expired(day, more) {
    await setTime(`${day}T09:00`);
    const it = await placeOrder(shop, more);
    await setTime(`${day}T09:30`);
    await it.becomes('expired');
    const payLate = async () => {
      await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(it.payment.providerOrderId)));
      return it.read();
    };
    return { ...it, payLate };
  }

  test('a late payment gets the next free day when its own has filled', async () => {
    await withSettings({ dailyCapacity: 1 }, async () => {
      const it = await expired('2027-04-12', { dispatchDate: '2027-04-20' });
      await entered({ dispatchDate: '2027-04-20', paymentMethod: 'cod' });
      expect(await it.payLate()).toMatchObject({
        status: 'pending',
        paymentStatus: 'paid',
        dispatchDate: '2027-04-21',
      });
    });
  });

  test('a late payment is refunded when its product is off sale, or its PIN is blocked', async () => {
    const [gone, blocked] = [
      await expired('2027-04-13', { slug: 'kadambur-poli' }),
      await expired('2027-04-14'),
    ];
    await ok(admin.delete(`/api/products/${gone.order.items[0].productId}`));
    expect((await gone.payLate()).status).toBe('cancelled');
    await withSettings({ blockedPins: '627006' }, async () =>
      expect((await blocked.payLate()).status).toBe('cancelled'),
    );
    for (const it of [gone, blocked]) await it.becomes('refunded');
  });
}
