import { creditLines } from '@porunai/domain/money/credit-notes';
import { addUp, sumOf, taxLines } from '@porunai/domain/money/tax';
import {
  balanceDueOf,
  hasParcelToSettle,
  netTotalOf,
  overpaidOf,
  paymentStatusOf,
  refundDueOf,
  salesByLine,
  salesOf,
  totalOf,
  chargedOf,
  worthOf,
} from '@porunai/domain/orders/balance';
import { transition } from '@porunai/domain/orders/lifecycle';
import { ORDER_STATUSES, PARCEL_DECISIONS, PARCEL_OUTCOMES } from '@porunai/domain/orders/statuses';
import {
  statusOf,
  stockTakenBy,
  unpackedQuantity,
  bookedParcel,
  quantityToSend,
  unitsToSend,
} from '@porunai/domain/orders/units';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getsNothing, hasRecipients, partOf, partsOf } from '@porunai/domain/orders/recipients/parts';
import { change, orderOf, pay, refund, set, orderForMany } from './example-order.js';

const some = (max) => fc.integer({ min: 1, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const items = fc.uniqueArray(
  fc.tuple(fc.constantFrom('A', 'B', 'C'), some(5), maybe(fc.constantFrom(0, 77_77))),
  {
    minLength: 1,
    maxLength: 3,
    selector: ([sku, , price]) => `${sku} ${price}`,
  },
);
const lineId = some(3).map((position) => `N-${position}`);
const parcelId = maybe(some(3).map((position) => `N-P${position}`));
const percent = fc.record({ percent: fc.constantFrom(7.5, 50, 100) });
const start = fc.record({
  items,
  discount: maybe(fc.oneof(percent, fc.record({ amount: some(30_00) }))),
  isCashOnDelivery: fc.boolean(),
  codFee: fc.constantFrom(0, 30_50),
  isOnCredit: fc.boolean(),
});
const often = (arbitrary) => ({ arbitrary, weight: 3 });
const event = fc.oneof(
  often(fc.record({ type: fc.constant('payBalance') })),
  fc.tuple(some(400_00), fc.boolean()).map(([amount, mayRevive]) => pay(amount, mayRevive)),
  often(fc.constantFrom(...ORDER_STATUSES).map(set)),
  often(
    fc
      .tuple(items, fc.option(percent, { nil: undefined, freq: 2 }))
      .map(([list, discount]) => change(list, discount)),
  ),
  often(
    fc.record({
      type: fc.constant('parcelLeaves'),
      units: fc.array(fc.record({ lineId, quantity: some(2) }), { minLength: 1, maxLength: 2 }),
    }),
  ),
  fc.record({ type: fc.constant('parcelMarked'), parcelId, status: fc.constantFrom('shipped', 'delivered') }),
  often(
    fc.record({
      type: fc.constant('deliveryFailed'),
      parcelId,
      outcome: fc.constantFrom(null, ...PARCEL_OUTCOMES),
    }),
  ),
  often(fc.record({ type: fc.constant('adminDecides'), decision: fc.constantFrom(...PARCEL_DECISIONS) })),
  some(150_00).map(refund),
  often(
    fc.record({
      type: fc.constant('adminRefunds'),
      amount: maybe(fc.nat(150_00)),
      units: fc.array(fc.record({ lineId, quantity: some(2), restock: fc.boolean(), parcelId }), {
        minLength: 1,
        maxLength: 2,
      }),
    }),
  ),
  fc.record({ type: fc.constantFrom('shopperCancels', 'holdEnds') }),
  often(fc.record({ type: fc.constantFrom('adminKeepsRest', 'payRefunds') })),
);

const recipient = some(3);
const fee = fc.constantFrom(0, 20_00, 65_00, 80_01);
const eventOfMany = fc.oneof(
  { arbitrary: event, weight: 5 },
  fc.record({ type: fc.constant('recipientCancelled'), recipient }),
  fc.tuple(items, recipient).map(([list, whose]) => ({ ...change(list), recipient: whose })),
  fc
    .array(fc.tuple(items, fc.constantFrom('Kerala', 'Goa')), { minLength: 1, maxLength: 2 })
    .map((people) => ({
      type: 'recipientsAdded',
      people: people.map(([list, placeOfSupply]) => ({ ...change(list).change, placeOfSupply })),
    })),
  fc.record({ type: fc.constant('parcelTakenBack'), parcelId }),
  fc.record({
    type: fc.constant('recipientMoves'),
    move: fc.record({ recipient, fee, changesPlaceOfSupply: fc.boolean() }),
  }),
);

const inParcels = (parcels, { id }, count) =>
  sumOf(parcels, ({ lines }) => sumOf(lines, (part) => (part.lineId === id ? count(part) : 0)));
const live = ({ quantity, refunded }) => quantity - refunded;

function partOfAdjustment({ kind, amount, lines, shares }, part, number) {
  expect(sumOf(shares, (share) => share.amount)).toBe(amount);
  const own = sumOf(shares, (share) => (share.recipient === number ? share.amount : 0));
  const named = lines.filter(({ lineId }) => part.lines.some(({ id }) => id === lineId));
  return own > 0 || (kind === 'charge' && named.length > 0) ? { kind, amount: own, lines: named } : [];
}

const booksOf = (books, { lines }) => books.filter(({ line }) => lines.some(({ id }) => id === line.line_id));
const netOf = (books) => sumOf(books, ({ line, earlier }) => line.total - addUp(earlier).total);

/** Issues real invoices and credit notes for a step, which fails if a credit doesn't fit what was invoiced. */
function issue(books, before, { state, adjustments }) {
  if (hasRecipients(state))
    return partsOf(state).forEach((part, at) =>
      issue(books, before, {
        state: part,
        adjustments: adjustments.flatMap((one) => partOfAdjustment(one, part, at + 1)),
      }),
    );
  const invoice = (lines, fee) =>
    books.push(
      ...taxLines(
        lines.map((line) => ({ ...line, rate: 500, at: books.length })),
        fee,
        false,
      ).map((line) => ({ line, earlier: [] })),
    );
  const whole = state.lines
    .filter(({ quantity, removed }) => quantity > removed)
    .map((line) => ({
      line_id: line.id,
      quantity: line.quantity - line.removed,
      netTotal: netTotalOf(line),
    }));
  if (state.isInvoiced && !before.isInvoiced) invoice(whole, state.deliveryFee);
  for (const { kind, amount, lines } of adjustments) {
    expect(state.isInvoiced).toBe(true);
    const added = lines.map((part) => ({
      line_id: part.lineId,
      quantity: part.quantity,
      netTotal: part.amount,
    }));
    const carried = whole.map((line) => ({ ...line, quantity: 0, netTotal: 0, carried: line.netTotal }));
    if (kind === 'charge')
      invoice(added.length > 0 ? added : carried, amount - sumOf(lines, (part) => part.amount));
    else
      for (const note of creditLines(booksOf(books, state), { amount, goods: lines }))
        books.find(({ line }) => line.at === note.at && line.line_id === note.line_id).earlier.push(note);
  }
}

/** What the shelf should lose by an event, told without the rules' own sums. Undefined leaves it to the other checks. */
function shelfLoss(before, state, next, line) {
  const was = before.lines.find(({ id }) => id === line.id);
  const [wasOff, isOff] = [before, state].map(({ status }) => status === 'cancelled');
  if (next.type === 'adminChanges' || next.type === 'recipientsAdded')
    return line.quantity - line.removed - (was ? was.quantity - was.removed : 0);
  if (next.type === 'recipientCancelled')
    return line.recipient === next.recipient ? 0 - quantityToSend(before, was) : 0;
  if (next.type === 'adminRefunds') return next.units.some(({ restock }) => restock) ? undefined : 0;
  if (next.type !== 'adminDecides') return (wasOff - isOff) * unpackedQuantity(before, was) + 0;
  const parcel = before.parcels.filter((one, at) => !one.decision && state.parcels[at].decision);
  const moved = {
    replace: inParcels(parcel, line, live),
    restock: -inParcels(parcel, line, ({ quantity, restocked }) => quantity - restocked),
  };
  return (moved[next.decision] ?? 0) + (wasOff && !isOff ? unpackedQuantity(before, was) : 0) + 0;
}

function expectUnitsInPlace(before, state, next) {
  for (const line of state.lines) {
    const isResent = ({ decision }) => decision === 'reship' || decision === 'replace';
    const places = {
      toSend: unpackedQuantity(state, line),
      inParcels: inParcels(
        state.parcels.filter((one) => !isResent(one)),
        line,
        live,
      ),
      removed: line.removed + line.withdrawn,
      returned: inParcels(state.parcels, line, ({ refunded }) => refunded),
    };
    expect(Math.min(...Object.values(places))).toBeGreaterThanOrEqual(0);
    expect(sumOf(Object.values(places), Number)).toBe(line.quantity);

    const was = before.lines.find(({ id }) => id === line.id);
    const loss = stockTakenBy(state, line) - (was ? stockTakenBy(before, was) : 0);
    const named = sumOf(next.units ?? [], (one) =>
      one.restock && one.lineId === line.id ? one.quantity : 0,
    );
    const expected = shelfLoss(before, state, next, line);
    if (expected === undefined) expect(-loss >= 0 && -loss <= named).toBe(true);
    else expect(loss).toBe(expected);
    const onTheirWay = inParcels(
      state.parcels.filter(({ decision }) => !decision),
      line,
      live,
    );
    expect(stockTakenBy(state, line)).toBeGreaterThanOrEqual(
      onTheirWay + (state.status === 'cancelled' ? 0 : places.toSend),
    );
    expect(line.discount >= 0 && netTotalOf(line) >= 0).toBe(true);
  }
  expect(state.status).toBe(statusOf(state));
}

function expectMoneyToAddUp(state, world) {
  const kept = world.cameIn - state.refunded - state.refunding;
  const charged = totalOf(state) - world.credited;
  expect([state.paid, state.credited, kept >= 0, charged >= 0]).toEqual([
    world.cameIn,
    world.credited,
    true,
    true,
  ]);
  if (state.status !== 'cancelled')
    expect(world.cameIn - state.refunded + balanceDueOf(state) - refundDueOf(state)).toBe(charged);
  else if (!state.keepsRest) expect(refundDueOf(state)).toBe(world.cameIn - state.refunded);
  expect(paymentStatusOf(state) === 'part_paid').toBe(balanceDueOf(state) > 0 && kept > 0);
  expect(sumOf(salesByLine(state), Number)).toBeLessThanOrEqual(salesOf(state));
  if (!state.isInvoiced) return;

  const net = netOf(world.books);
  expect(net).toBe(charged);
  if (refundDueOf(state) === 0) expect(salesOf(state)).toBe(net);
  // An invoice never stands for a cancelled order that is on no list.
  if (state.status === 'cancelled' && net > kept) expect(hasParcelToSettle(state)).toBe(true);
}

/** What is still charged for packs that were taken back for less than their price. Mostly nothing. */
function keptOfEarlierPacks(part) {
  return sumOf(part.lines, (line) =>
    Math.max(0, netTotalOf(line) - line.credited - worthOf(part, line, quantityToSend(part, line))),
  );
}

function expectRecipientsApart(before, state, next, { books }) {
  if (!hasRecipients(state)) return;
  expect(sumOf(state.recipients, (one) => one.fee)).toBe(state.deliveryFee);
  expect(new Set(state.lines.map(({ id }) => id)).size).toBe(state.lines.length);
  // No refund leaves money owed that it could have sent.
  if (next.type === 'adminRefunds')
    expect(overpaidOf(state)).toBeLessThanOrEqual(
      state.status === 'cancelled' ? Infinity : overpaidOf(before),
    );
  const alone = next.recipient ?? next.move?.recipient;
  for (const [at, part] of partsOf(state).entries()) {
    const own = part.lines.map(({ id }) => id);
    for (const parcel of part.parcels)
      expect(own).toEqual(expect.arrayContaining(parcel.lines.map((one) => one.lineId)));
    if (unitsToSend(part).length > 0) expect(bookedParcel(part)).toBeDefined();
    if (state.isInvoiced) expect(netOf(booksOf(books, part))).toBe(chargedOf(part));
    if (
      alone === at + 1 &&
      next.type === 'recipientCancelled' &&
      getsNothing(part) &&
      state.status !== 'cancelled'
    )
      expect(chargedOf(part)).toBeLessThanOrEqual(keptOfEarlierPacks(partOf(before, at + 1)));
    if (alone && alone !== at + 1 && state.status !== 'cancelled')
      expect(chargedOf(part)).toBe(chargedOf(partOf(before, at + 1)));
  }
}

/** Puts orders through any events, checking each step. Gives the names of what happened. */
function explore(orders, anyEvent, numRuns) {
  const seen = new Set();
  fc.assert(
    fc.property(orders, fc.array(anyEvent, { maxLength: 30, size: 'max' }), (placed, events) => {
      let order = placed;
      fc.pre(order.lines.every((line) => netTotalOf(line) >= 0));
      const world = { cameIn: 0, credited: 0, books: [] };
      for (const planned of [{ type: 'placed' }, ...events]) {
        const next =
          {
            payBalance: pay(balanceDueOf(order) || 100_00, true),
            payRefunds: { type: 'refundIsPaid', amount: order.refunding },
          }[planned.type] ?? planned;
        // The server finds the lines that a request names, and refuses any other.
        if (next.units?.some((one) => !order.lines.some(({ id }) => id === one.lineId))) continue;
        if ((next.recipient ?? next.move?.recipient) > order.recipients.length) continue;
        const step = transition(order, next);
        // Money that has moved can't be refused.
        if (step.refusal) expect(['paymentArrives', 'refundIsPaid', 'holdEnds']).not.toContain(next.type);
        if (step.refusal) continue;

        const { state, adjustments } = step;
        if (next.type === 'paymentArrives') world.cameIn += next.amount;
        if (next.type === 'adminSets') expect(state.status).toBe(next.status);
        if (order.isClosed) expect(state.status).toBe('cancelled');
        world.credited += sumOf(adjustments, ({ kind, amount }) =>
          kind === 'charge' || kind === 'change' ? 0 : amount,
        );
        issue(world.books, order, step);
        expectUnitsInPlace(order, state, next);
        expectMoneyToAddUp(state, world);
        expectRecipientsApart(order, state, next, world);
        seen.add(`${next.type} ${adjustments.map(({ kind }) => kind)}`);
        for (const name of [next.decision, paymentStatusOf(state), ...adjustments.map(({ kind }) => kind)])
          seen.add(name);
        order = state;
      }
    }),
    { numRuns },
  );
  return [...seen];
}

test('whatever happens to an order for many recipients, each one’s packs stay in their own parcels, and their money on their own invoice lines', () => {
  const orders = fc
    .tuple(start, fc.array(fee, { minLength: 2, maxLength: 3 }))
    .map(([{ items: list, ...terms }, fees]) => orderForMany(list, fees, terms));
  expect(explore(orders, eventOfMany, 700)).toEqual(
    expect.arrayContaining([
      'reship',
      'return',
      'unpaid',
      'recipientCancelled ',
      'recipientCancelled refund',
      'adminChanges charge,change',
      'parcelTakenBack ',
      'recipientsAdded ',
      'recipientsAdded charge,charge',
      'recipientMoves charge',
      'recipientMoves change',
      'recipientMoves change,charge',
    ]),
  );
});

test('whatever happens to an order, every unit is in one place, and its stock, money and tax documents agree', () => {
  const orders = start.map(({ items: list, ...terms }) => orderOf(list, terms));
  expect(explore(orders, event, 1500)).toEqual(
    expect.arrayContaining([
      ...PARCEL_DECISIONS,
      'charge',
      'change',
      'refund',
      'return',
      'unpaid',
      'part_paid',
      'part_refunded',
      'expired',
    ]),
  );
});
