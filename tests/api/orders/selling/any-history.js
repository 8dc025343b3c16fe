import { addDays } from '@porunai/domain/delivery/calendar';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { addPack } from '../../../support/steps/boxes.js';

const paise = (rupees) => Math.round(rupees * 100);
const sum = (list, amountOf) => list.reduce((total, one) => total + amountOf(one), 0);
const STEPS = 'pay pay change change send send ship lose return refund takeBack takeBack cancel reopen'.split(
  ' ',
);

export function anyHistory({ shop, admin, packs, linesOf, stockB, entered }) {
  const stockPath = () => `/api/stock/${packs.B}`;
  const changeBatch = (change, batch) => ok(admin.post(stockPath(), { change, reason: 'Made', batch }));

  /** B keeps for 30 days. Each order finds one pack that is too old, then batches of one and two, then loose stock. */
  async function freshShelf(run) {
    for (const { code, quantity } of (await ok(admin.get(stockPath()))).batches)
      if (quantity > 0) await changeBatch(-quantity, { code });
    const made = run
      ? [
          [25, 1],
          [5, 1],
          [0, 2],
        ]
      : [];
    for (const [age, quantity] of made)
      await changeBatch(quantity, { code: `${run}/${age}`, madeOn: addDays('2027-01-04', -age) });
    return made.map(([age, quantity]) => ({ code: `${run}/${age}`, quantity }));
  }

  /** Plays the order's ledger back. Each pack that any line took, at any step, was the oldest fresh one on the shelf. */
  async function expectOldestTaken(order, made) {
    const entries = await shop.sql(
      `select code, change from inventory_ledger entry left join inventory_batches batch on batch.id = batch_id
       where entry.sku = '${packs.B}' and order_id = '${order._id}' order by entry.id`,
    );
    const shelf = [...made.slice(1).map((batch) => ({ ...batch })), { code: null, quantity: Infinity }];
    for (const { code, change } of entries) {
      if (change < 0) expect(code, 'the batch taken').toBe(shelf.find(({ quantity }) => quantity > 0).code);
      shelf.find((batch) => batch.code === code).quantity += change;
    }
  }

  async function expectBatchesToAddUp(order, made) {
    const { batches } = await ok(admin.get(stockPath()));
    const out = made.map(
      ({ code, quantity }) => quantity - batches.find((batch) => batch.code === code).quantity,
    );
    const [{ held }] = await shop.sql(
      `select -sum(change) as held from inventory_ledger where sku = '${packs.B}' and order_id = '${order._id}'`,
    );
    expect(out[0], 'taken of what is too old').toBe(0);
    expect(Math.min(...out), 'given back to a batch that it did not come from').toBe(0);
    expect(out[1] + out[2]).toBeLessThanOrEqual(Number(held));
    // Until something leaves, it also holds the oldest, unless a line of several gave back its own while others kept newer.
    const isReshuffled =
      order.items.some(({ contents }) => contents) && order.history.some(({ event }) => event === 'changed');
    if (!isReshuffled && order.parcels.length === 0 && order.items.every((item) => !item.refundedQuantity))
      expect(out.slice(1)).toEqual(
        [Math.min(held, 1), Math.max(0, Math.min(held - 1, 2))].map((count) => count + 0),
      );
  }

  async function expectAllToAddUp(order) {
    const [row] = await shop.sql(`select sales from orders where id = '${order._id}'`);
    const charged = paise(order.total) - paise(order.creditedAmount);
    const inHand = paise(order.paidAmount) - paise(order.refundedAmount);
    if (order.status !== 'cancelled')
      expect(inHand + paise(order.balanceDue) - paise(order.owedAmount)).toBe(charged);
    if (order.invoices.length > 0 && order.owedAmount === 0)
      expect(
        sum(order.invoices, ({ total }) => paise(total)) -
          sum(order.creditNotes, ({ amount }) => paise(amount)),
      ).toBe(Number(row.sales));

    const holding = order.parcels.filter(({ decision }) => !['reship', 'replace'].includes(decision));
    for (const { lineId, quantity, quantityToSend, refundedQuantity = 0 } of order.items) {
      const parts = holding.flatMap(({ status, lines }) => (status === 'packed' ? [] : lines));
      const sent = sum(parts, (part) =>
        part.lineId === lineId ? part.quantity - (part.refundedQuantity ?? 0) : 0,
      );
      if (order.status !== 'cancelled') expect(quantityToSend + sent + refundedQuantity).toBe(quantity);
    }
    const [stock] = await shop.sql(
      `select quantity, (select sum(change) from inventory_ledger where sku = '${packs.B}') as ledger
       from inventory_stock where sku = '${packs.B}'`,
    );
    expect(Number(stock.ledger)).toBe(stock.quantity);
  }

  test('after every step of payments, changes, parcels, returns and refunds, the units and the paise add up', async () => {
    await stockB(500);
    // Both boxes draw on the stock of the two loose packs.
    const addBox = async (fields) => (await addPack({ admin: () => admin }, 'Hamper', fields)).sku;
    packs.Box = await addBox({ contents: linesOf(['A', 1], ['B', 2]) });
    packs.Own = await addBox({ fillable: { size: 2, choices: [packs.A, packs.B] } });
    const filled = (quantity, ...filling) => ['Own', quantity, { filling: linesOf(...filling) }];
    const done = new Set();
    let runs = 0;
    async function run(paymentMethod, steps) {
      const made = await freshShelf(++runs);
      const hasBoxes = runs % 2 === 0;
      const boxes = (size, isRefilled) =>
        hasBoxes
          ? [
              ['Box', size],
              filled(size, ['B', 2]),
              isRefilled ? filled(1, ['A', 2]) : filled(2, ['A', 1], ['B', 1]),
            ]
          : [];
      const it = await entered({
        items: linesOf(['A', 3], ['B', 2], ...boxes(2)),
        discount: { percent: 7, reason: 'Wedding' },
        paymentMethod,
      });
      for (const { name, size, pack: loose, box, restock } of steps) {
        const pack = (hasBoxes && box) || loose;
        const settle = (outcome, decision) => it.report(outcome).then(() => it.decide(decision));
        const { status } = await {
          pay: () => it.pay(restock ? undefined : size * 41.01),
          change: () => it.changeTo(linesOf(['A', size + 1], ['B', 4 - size], ...boxes(size, restock))),
          send: () => it.send(linesOf([pack, size])),
          ship: () => it.set('shipped'),
          lose: () => settle('lost', restock ? 'replace' : 'writeOff'),
          return: () => settle('returned', restock ? 'restock' : 'reship'),
          refund: () => it.takeBack([], size * 13.33),
          takeBack: () => it.takeBack(linesOf([pack, 1, { restock }])),
          cancel: () => it.set('cancelled'),
          reopen: () => it.set('pending'),
        }[name]();
        expect([200, 201, 409], name).toContain(status);
        if (status < 300) done.add(name);
        for (const { _id } of (await it.read()).refunds.filter((refund) => refund.status === 'owed'))
          await admin.post(`${it.path}/refunds/${_id}/paid`);
        const order = await it.read();
        await expectAllToAddUp(order);
        await expectBatchesToAddUp(order, made);
        await expectOldestTaken(order, made);
      }
    }
    const step = fc.record({
      name: fc.constantFrom(...STEPS),
      size: fc.integer({ min: 1, max: 3 }),
      pack: fc.constantFrom('A', 'B'),
      restock: fc.boolean(),
      box: fc.constantFrom('Box', 'Own', undefined),
    });
    const steps = fc.array(step, { minLength: 10, maxLength: 10 });
    await fc.assert(fc.asyncProperty(fc.constantFrom('upi', 'cod', 'cash'), steps, run), {
      seed: 18,
      numRuns: 12,
      endOnFailure: true,
    });
    await freshShelf();
    expect([...done].sort()).toEqual([...new Set(STEPS)].sort());
    expect((await shop.process.auditBooks()).faults).toEqual([]);
  });
}
