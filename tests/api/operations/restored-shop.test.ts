import { expect, onTestFinished, test } from 'vitest';
import { startRazorpay } from '../../support/services/razorpay.js';
import { startSmtp } from '../../support/services/smtp.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { mustRun } from '../../support/shop/commands.js';
import { newData, openShop, startShop } from '../../support/shop/shop.js';
import { gatewaySteps } from '../../support/steps/orders.js';
import { DEFAULT_DATABASES } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const mailedTo = (email) => ({ shippingAddress: { ...ADDRESS, email } });

test.each(DEFAULT_DATABASES)(
  'a shop restored on a new machine gives no number twice, finds the lost payments, and sends nothing old until it is called the real one: %s',
  async (database) => {
    const [razorpay, smtp] = [await startRazorpay(), await startSmtp()];
    const services = { ...razorpay.settings, ...smtp.settings };
    const shop = { ...(await openShop(database, services)) };
    onTestFinished(() => shop.process.stop().then(() => [razorpay.stop(), smtp.stop()]));
    const { placed, paid, issuesOf } = gatewaySteps(shop, { razorpay });

    // The backup has a mail and a refund that are still to be sent, and an order that is still to be paid.
    await shop.process.stopJobs();
    const [early, unpaid] = [
      await paid(mailedTo('early@example.com')),
      await placed(mailedTo('unpaid@example.com')),
    ];
    const news = `/api/orders/${early.order._id}/whatsapp`;
    expect((await ok((await shop.admin()).post(news))).isOn).toBe(true);
    const twice = early.pay();
    await ok(early.hook(twice));
    const file = `${shop.settings.DATA_DIR}.tar.gz`;
    await mustRun(shop.settings, 'backup', file);
    unpaid.pay();
    const lost = await paid();
    const given = (await ok(lost.refund(10, 'key'))).order;
    await shop.process.stop();

    const data = await newData(database, { empty: true });
    expect(await mustRun(data, 'restore', file)).toContain('new series');
    Object.assign(shop, await startShop({ ...data, ...services, PORT: new URL(shop.url).port }));
    await shop.process.runJobs('Comparing');
    expect(await until('the lost payment', async () => (await issuesOf(lost.made))[0]?.amount === 190)).toBe(
      true,
    );
    await unpaid.becomes('paid');

    const later = await paid(mailedTo('later@example.com'));
    const { order } = await ok(later.refund(10, 'key'));
    expect([given.invoiceNumber, given.creditNotes[0].number]).toEqual([
      expect.stringMatching(/^INV\/\d\d-\d\d\/0002$/),
      expect.stringMatching(/^CN\/\d\d-\d\d\/0001$/),
    ]);
    expect([order.invoiceNumber, order.creditNotes[0].number]).toEqual([
      expect.stringMatching(/^INV\/\w{6}\/0002$/),
      expect.stringMatching(/^CN\/\w{6}\/0001$/),
    ]);

    await smtp.next('later@example.com');
    await shop.process.runJobs('Sending');
    const sentTo = async (name) =>
      (
        await shop.sql(
          `select id from messages_outbox where status = 'sent' and recipient = '${name}@example.com'`,
        )
      ).length;
    expect([await sentTo('early'), await sentTo('unpaid'), razorpay.refundedOf(twice.id)]).toEqual([0, 0, 0]);
    const admin = await shop.admin();
    // Its buyer may have replied STOP since the backup.
    expect((await ok(admin.get(news))).isOn).toBe(false);
    expect((await ok(admin.post(news))).isOn).toBe(true);
    const alerts = async () => (await ok(admin.get('/api/admin/to-do'))).alerts;
    expect(await alerts()).toEqual([
      { code: 'RESTORED', message: expect.stringMatching(/what happened from \d.* to \d/) },
    ]);

    await ok(admin.post('/api/admin/restore/confirm'));
    expect(await alerts()).toEqual([]);
    await Promise.all([smtp.next('early@example.com'), smtp.next('unpaid@example.com')]);
    await until('the refund', () => razorpay.refundedOf(twice.id) === twice.amount);
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  },
);
