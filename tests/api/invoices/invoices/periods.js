import { expect, test } from 'vitest';
import { ADDRESS, ok } from '../../../support/shop/client.js';
import { sheetsOf } from '../../../support/files/documents.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { expectFailure } from '../../../support/suite.js';
import { KERALA, MADURAI, paiseIn, PARTS } from './steps.js';

export function periods({ shop, admin, mixed, buy, paper, refund, move, one, product, leapTo }) {
  test('the month’s workbook has every document and payment, and its GSTR-1 totals equal the invoices’ to the paisa', async () => {
    await leapTo('2031-02-28T23:50+05:30');
    const [february, dear] = [await buy(mixed, MADURAI), await product('Silk Mat', 60_000.01, {})];
    await leapTo('2031-03-01T00:10+05:30');
    const name = '=HYPERLINK("x")';
    const local = await buy(mixed, { ...ADDRESS, name });
    const [away, large] = [await buy(mixed, KERALA), await buy([{ ...dear, quantity: 2 }, mixed[2]], KERALA)];
    const cash = await placeOrder(shop, { paymentMethod: 'cod' });
    await move(cash.order, 'shipped');
    await ok(admin.post(`${cash.path}/payment/confirm`));
    const owed = (await ok(refund(cash.order, { amount: 20 }))).refund;
    await ok(admin.post(`${cash.path}/refunds/${owed._id}/paid`, { reference: '000011112222' }));
    await ok(refund(february, { amount: 50.55, reason: '+1+1' }));
    await ok(refund(large, { lines: [dear] }));

    const book = await sheetsOf((await admin.get('/api/accountant/workbook?month=2031-03')).bytes);
    const rows = (sheet) => book[sheet].slice(0, -1);
    const sold = [local, away, large, await cash.read()];
    expect(rows('Orders').map((row) => row.Order)).toEqual(sold.map((order) => order.orderNumber));
    expect(rows('Orders')[0]).toMatchObject({ Buyer: name, Placed: new Date('2031-03-01T00:10Z') });
    expect(rows('Invoices')[0]).toMatchObject({ Number: local.invoiceNumber, Date: new Date('2031-03-01') });
    expect(rows('Payments').map((row) => row.Amount)).toEqual(sold.map((order) => order.total));
    expect(rows('Payments')[0].Reference).toMatch(/^test_/);
    expect(rows('Refunds')).toMatchObject([
      { Reference: '000011112222', 'Credit note': 'CN/30-31/0006', Amount: 20 },
      { Invoice: february.invoiceNumber, Reason: '+1+1', 'Paid out this month': 50.55 },
      { Amount: 60_000.01 },
    ]);
    expect(rows('B2CS').map((row) => [row['Place of supply'], row['Rate %']])).toEqual([
      ['32-Kerala', 5],
      ['32-Kerala', 18],
      ['33-Tamil Nadu', 5],
      ['33-Tamil Nadu', 18],
    ]);
    expect(rows('B2CL')).toMatchObject(
      [5, 18].map((rate) => ({ Invoice: large.invoiceNumber, 'Rate %': rate })),
    );
    expect(rows('HSN B2C')[0]).toMatchObject({ HSN: null, Quantity: 1, 'Rate %': 5 });
    expect(book['Documents issued']).toMatchObject([
      { From: local.invoiceNumber, To: sold[3].invoiceNumber, 'Total number': 4 },
      { From: 'CN/30-31/0006', To: 'CN/30-31/0008', 'Total number': 3 },
    ]);

    const summary = await ok(admin.get('/api/accountant/summary'));
    for (const [part, head] of Object.entries(PARTS)) {
      const of = (sheet) => paiseIn(rows(sheet), head);
      const net =
        paiseIn(
          sold.map(({ tax }) => tax),
          part,
        ) - of('Credit notes');
      expect([
        of('Invoices') - of('Credit notes'),
        of('B2CS') + of('B2CL') - of('CDNUR'),
        of('HSN B2C'),
      ]).toEqual([net, net, net]);
      expect([
        paiseIn([summary.net], part),
        paiseIn(book['HSN B2C'].slice(-1), head),
        paiseIn([book.Summary[2]], head),
      ]).toEqual([net, net, net]);
    }
    expect(book['Credit notes'].at(-1).Total).toBe(60_070.56);
    expect(summary.warnings).toEqual([
      'Invoiced without an HSN code: Silk Mat (250g).',
      'Taxed at the default rate, having none of their own: Silk Mat (250g).',
    ]);
    expect(book['To check'].flatMap(Object.values)).toEqual(summary.warnings);
    expectFailure(await admin.get('/api/accountant/workbook?month=2031-13'), 400, 'INVALID');
  });

  test('an order at 00:10 on 1 April in India begins the new year’s series', async () => {
    await leapTo('2031-03-31T23:59+05:30');
    const old = await buy(one());
    await leapTo('2031-04-01T00:10+05:30');
    const order = await buy(one());
    expect([old.invoiceNumber.slice(0, 9), order.invoiceNumber]).toEqual(['NS/30-31/', 'NS/31-32/0001']);
    expect(await paper(order)).toContain('Date 1 Apr 2031');
    expect((await ok(refund(old, { amount: 1 }))).order.creditNotes[0].number).toBe('CN/31-32/0001');
    expect(shop.process.output).not.toMatch(/error|warn/i);
  });
}
