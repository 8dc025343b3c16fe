import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { restart } from '../../../support/shop/shared-shop.js';
import { until, whileJobRuns } from '../../../support/waiting.js';

export function recovery({ shop, admin, buyer, buy, paper, refund, move, one, leapTo }, database) {
  test('an invoice that cannot be written stops no payment or refund, and is issued later with no gap', async () => {
    await shop.sql('alter table invoice_lines rename to broken');
    const order = await buy(one());
    expect([order.paymentStatus, order.invoiceNumber]).toEqual(['paid', undefined]);
    expect((await ok(refund(order, { amount: 5 }))).refund.status).toBe('paid');
    expect(shop.process.output).toContain(`Invoicing order ${order.orderNumber} failed`);
    await shop.sql('alter table broken rename to invoice_lines');
    expect(await paper(order)).toContain('NS/31-32/0002');
    expect((await ok(buyer.get(`/api/orders/${order._id}`))).order.creditNotes).toMatchObject([
      { amount: 5 },
    ]);
  });

  test('a refund is answered as paid, even if the shop is just then sending those that are due', async () => {
    const [order] = (await ok(buyer.get('/api/orders'))).orders;
    await whileJobRuns(shop, 'Sending refunds', async () => {
      for (let count = 0; count < 12; count++)
        expect((await ok(refund(order, { amount: 1 }))).refund.status).toBe('paid');
    });
  });

  // A start is slow, and the other suites upgrade and audit PostgreSQL.
  if (database === 'postgres') return;

  test('of orders from before invoices, those still in the shop get one unasked, and those that left only on request', async () => {
    const [waiting, gone] = [await buy(one()), await buy(one())];
    await move(gone, 'shipped');
    await shop.process.stop();
    const theirs = `reference in ('${waiting._id}', '${gone._id}')`;
    for (const step of [
      `delete from invoice_lines where document_id in (select id from invoice_documents where ${theirs})`,
      `delete from invoice_documents where ${theirs}`,
      'drop index orders_invoicing_index',
      'alter table orders drop column invoicing',
      "delete from orders_migrations where name = '003-invoicing'",
    ])
      await shop.sql(step);
    const CLOCK_AT_START = '2031-04-02T09:00+05:30';
    await restart(shop, { CLOCK_AT_START });
    await leapTo(CLOCK_AT_START);
    const read = async ({ _id }) => (await ok(admin.get(`/api/orders/${_id}`))).order;
    await until('its invoice', async () => (await read(waiting)).invoiceNumber);
    expect((await read(waiting)).invoiceNumber).toBe('NS/31-32/0003');
    expect((await move(gone, 'delivered')).invoiceNumber).toBeUndefined();
    expect((await ok(admin.get('/api/accountant/summary'))).warnings).toEqual([
      `Shipped before the shop made invoices, so in no sum here: ${gone.orderNumber}.`,
    ]);
    for (let asked = 0; asked < 2; asked++)
      expect((await ok(admin.post(`/api/orders/${gone._id}/invoice`))).order.invoiceNumber).toBe(
        'NS/31-32/0004',
      );
  });

  test('the check of the books finds a missing number, and an invoice that is not the sum of its lines', async () => {
    const [{ order_number: lost }] = await shop.sql(
      "select * from invoice_documents where number = 'NS/31-32/0003'",
    );
    const linesOf = (number) => `document_id = (select id from invoice_documents where number = '${number}')`;
    await shop.sql(`delete from invoice_lines where ${linesOf('NS/31-32/0003')}`);
    await shop.sql("delete from invoice_documents where number = 'NS/31-32/0003'");
    await shop.sql(
      `update invoice_lines set taxable = taxable + 1, total = total + 1 where ${linesOf('NS/31-32/0004')}`,
    );
    expect((await shop.process.auditBooks()).faults).toEqual([
      'Numbers missing between NS/31-32/0001 and NS/31-32/0004: 1.',
      `Order ${lost}: it has no invoice.`,
      'NS/31-32/0004 is not the sum of its lines.',
    ]);
  });
}
