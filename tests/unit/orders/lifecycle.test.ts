import {
  amountAskedOf,
  balanceDueOf,
  hasParcelToSettle,
  netTotalOf,
  paymentStatusOf,
  refundDueOf,
  salesOf,
  totalOf,
} from '@porunai/domain/orders/balance';
import { transition } from '@porunai/domain/orders/lifecycle';
import { confirmationFor } from '@porunai/domain/orders/statuses';
import { refundedQuantity, stockTakenBy, unitsToSend } from '@porunai/domain/orders/units';
import { describe, expect, test } from 'vitest';
import { after, change, decide, orderOf, pay, refund, report, set, ship, takeBack } from './example-order.js';

const KEEP = { type: 'adminKeepsRest' };
const unpaid = orderOf([['A', 2]]);
const paid = after(unpaid, pay(220_00));
const taken = (order) => order.lines.map((line) => stockTakenBy(order, line));
const told = (order, event) => transition(order, event).notifications.map(({ kind }) => kind);
const refusalOf = (order, event) => transition(order, event).refusal;

describe('statuses', () => {
  test('a parcel that did not arrive must be decided on, unless it is delivered after all', () => {
    expect(refusalOf(paid, report('lost'))).toBe('parcel.notSent');
    const lost = after(paid, set('shipped'), report('lost'));
    for (const status of ['pending', 'cancelled'])
      expect(refusalOf(lost, set(status))).toBe('parcel.undecided');
    for (const decision of ['reship', 'restock'])
      expect(refusalOf(lost, decide(decision))).toBe('parcel.notHere');
    expect(after(lost, set('delivered'))).toMatchObject({
      status: 'delivered',
      parcels: [{ outcome: null }],
    });
    expect(refusalOf(after(lost, refund(220_00)), decide('replace'))).toBe('order.refunded');
  });

  test('setting the status that an order has does nothing', () => {
    const shipped = after(paid, set('shipped'));
    expect(transition(shipped, set('shipped'))).toEqual({
      state: shipped,
      adjustments: [],
      notifications: [],
    });
  });

  test('an order that the admin cancels is owed its money, and can be reopened until that is given back', () => {
    const cancelled = after(paid, set('cancelled'));
    expect([paymentStatusOf(cancelled), taken(cancelled), told(paid, set('cancelled'))]).toEqual([
      'refund_due',
      [0],
      ['cancelled'],
    ]);
    expect(after(cancelled, set('pending'))).toEqual(paid);
    expect(refusalOf(after(cancelled, refund(220_00)), set('pending'))).toBe('order.refunded');
  });

  test('a cancelled order that is refunded in part is settled by keeping the rest, until it is reopened', () => {
    const cancelled = after(paid, set('cancelled'));
    const sending = after(cancelled, refund(100_00), KEEP);
    const settled = after(sending, { type: 'refundIsPaid', amount: 100_00 });
    expect([refundDueOf(sending), refundDueOf(settled), paymentStatusOf(settled), salesOf(settled)]).toEqual([
      100_00,
      0,
      'part_refunded',
      120_00,
    ]);
    expect(paymentStatusOf(after(cancelled, KEEP))).toBe('paid');
    expect(refundDueOf(after(settled, set('pending'), set('cancelled')))).toBe(120_00);
    for (const order of [paid, after(unpaid, set('cancelled'))])
      expect(refusalOf(order, KEEP)).toBe('refund.nothingToKeep');
  });

  test('an order whose hold ran out awaits payment again when it is reopened', () => {
    const expired = after(unpaid, { type: 'holdEnds' });
    expect(paymentStatusOf(expired)).toBe('expired');
    expect([after(expired, set('pending')), told(expired, set('pending'))]).toEqual([unpaid, ['reopened']]);
  });

  test('the buyer hears of a shipment, but not of a step back to it', () => {
    expect([told(paid, set('shipped')), told(after(paid, set('delivered')), set('shipped'))]).toEqual([
      ['shipped'],
      [],
    ]);
  });

  test('the panel asks before cancelling, stepping back or shipping unpaid, unless it is paid at the door or on credit', () => {
    const order = { status: 'pending', paymentStatus: 'paid', paymentMethod: 'upi' };
    expect(confirmationFor(order, 'shipped')).toBeNull();
    expect(confirmationFor(order, 'cancelled')).toBe('cancelling');
    expect(confirmationFor({ ...order, isBookedAhead: true }, 'shipped')).toBe('early');
    expect(confirmationFor({ ...order, status: 'shipped' }, 'pending')).toBe('backwards');
    for (const paymentStatus of ['awaiting', 'part_paid']) {
      expect(confirmationFor({ ...order, paymentStatus }, 'shipped')).toBe('unpaid');
      for (const terms of [{ paymentMethod: 'cod' }, { dueDate: '2027-01-31' }])
        expect(confirmationFor({ ...order, paymentStatus, ...terms }, 'shipped')).toBeNull();
    }
  });
});

describe('money', () => {
  test('an advance confirms the sale, the balance brings the invoice, and only what is above it goes back', () => {
    const asked = orderOf([['A', 2]], { advance: 50_00 });
    const begun = after(asked, pay(50_00));
    expect([amountAskedOf(asked), salesOf(asked)]).toEqual([50_00, 0]);
    expect([amountAskedOf(begun), salesOf(begun), begun.isInvoiced]).toEqual([170_00, 220_00, false]);
    expect(after(begun, pay(220_00))).toMatchObject({ isInvoiced: true, refunding: 50_00, credited: 0 });
    expect(balanceDueOf(after(begun, refund(50_00)))).toBe(220_00);
  });

  test('three packs with a discount of ₹10 are refunded for what they cost, to the paisa', () => {
    let order = after(orderOf([['A', 3]], { discount: { amount: 10_00 } }), pay(310_00), set('delivered'));
    const refunded = [1, 2, 3].map(() => (order = after(order, takeBack(1, 1))).refunding);
    expect(refunded).toEqual([96_67, 193_33, 290_00]);
  });

  test('part of a pack’s price uses no pack up, unless the pack is put back in stock', () => {
    const dented = after(paid, takeBack(1, 1, { amount: 20_00 }));
    const rest = after(dented, takeBack(1, 1, { amount: 80_00 }));
    const returned = after(paid, takeBack(1, 1, { amount: 20_00, restock: true }));
    expect([dented, rest, returned].map((order) => refundedQuantity(order, order.lines[0]))).toEqual([
      0, 1, 1,
    ]);
    expect([taken(rest), taken(returned)]).toEqual([[2], [1]]);
  });

  test('packs that come back on a sale on credit lower the balance before any money is paid out', () => {
    const sent = after(orderOf([['A', 3]], { isOnCredit: true }), pay(250_00), set('delivered'));
    const back = after(sent, takeBack(1, 1, { restock: true }));
    expect([balanceDueOf(sent), balanceDueOf(back), back.refunding]).toEqual([70_00, 0, 30_00]);
  });

  test('before the invoice, packs that are taken off leave the total, and those that ran out stay off the shelf', () => {
    const order = after(
      orderOf(
        [
          ['A', 1],
          ['B', 1],
        ],
        { isCashOnDelivery: true },
      ),
      takeBack(2, 1),
    );
    expect([totalOf(order), order.credited, taken(order)]).toEqual([120_00, 0, [1, 1]]);
  });

  test('cancelling an invoiced order undoes what it never paid, once its goods are accounted for', () => {
    const out = after(orderOf([['A', 2]], { isCashOnDelivery: true }), set('shipped'), set('cancelled'));
    expect([hasParcelToSettle(out), salesOf(out), taken(out)]).toEqual([true, 220_00, [2]]);
    const back = after(out, report('refused'), decide('restock'));
    expect([hasParcelToSettle(back), salesOf(back), taken(back), back.isClosed]).toEqual([
      false,
      0,
      [0],
      true,
    ]);
  });
});

describe('parcels', () => {
  test('each courier collects for its own packs, the first for delivery too, and an advance pays for the earliest', () => {
    const cash = (order) =>
      after(order, ship(1, 1), ship(1, 2), ship(1, 1)).parcels.map(({ cashToCollect }) => cashToCollect);
    const order = orderOf([['A', 4]], { isCashOnDelivery: true });
    expect(cash(order)).toEqual([120_00, 200_00, 100_00]);
    expect(cash(after(order, pay(150_00)))).toEqual([0, 170_00, 100_00]);
  });

  test('a parcel that is written off while another arrives is credited by itself', () => {
    const order = after(paid, ship(1, 1), ship(1, 1), report('lost', 'N-P1'), decide('writeOff'));
    expect([order.status, refundDueOf(order), salesOf(order), taken(order)]).toEqual([
      'shipped',
      100_00,
      120_00,
      [2],
    ]);
  });

  test('an order that was shipped by mistake can be moved back and sent in parts', () => {
    const order = after(paid, set('shipped'), set('processing'), ship(1, 1));
    expect([order.parcels.length, unitsToSend(order), taken(order)]).toEqual([
      1,
      [{ lineId: 'N-1', quantity: 1 }],
      [2],
    ]);
  });
});

describe('changes', () => {
  const nets = (order) => order.lines.map(netTotalOf);

  test('a swap keeps a fixed discount, and added packs get a percentage too', () => {
    const swap = change([
      ['A', 1],
      ['C', 1],
    ]);
    expect(nets(after(orderOf([['A', 2]], { discount: { amount: 20_00 } }), swap))).toEqual([90_00, 239_00]);
    expect(nets(after(orderOf([['A', 2]], { discount: { percent: 10 } }), swap))).toEqual([90_00, 224_10]);
  });

  test('more of a pack costs its own price if it has one, and otherwise today’s, but is never free', () => {
    expect(nets(after(orderOf([['A', 1, 80_00]]), change([['A', 3]])))).toEqual([240_00]);
    expect(nets(after(orderOf([['A', 1, 0]]), change([['A', 3]])))).toEqual([0, 200_00]);
    const atADeal = { ...unpaid, lines: [{ ...unpaid.lines[0], price: 60_00 }] };
    expect(nets(after(atADeal, change([['A', 3]])))).toEqual([120_00, 100_00]);
  });

  test('the fee moves with the weight and the free limit, and after the invoice that is charged or credited', () => {
    const heavy = transition(paid, change([['A', 5]]));
    expect(heavy.adjustments).toEqual([
      { kind: 'charge', amount: 315_00, lines: [{ lineId: 'N-1', quantity: 3, amount: 300_00 }] },
    ]);
    const free = after(orderOf([['C', 7]]), pay(1743_00));
    expect(
      transition(free, change([['C', 6]])).adjustments.map(({ kind, amount }) => [kind, amount]),
    ).toEqual([
      ['charge', 20_00],
      ['change', 249_00],
    ]);
  });

  test('what has left stays on the order, and an invoice fixes the discount', () => {
    expect(refusalOf(after(paid, ship(1, 1)), change([['B', 1]]))).toBe('change.sent');
    expect(refusalOf(after(paid, set('shipped')), change([['A', 3]]))).toBe('order.notInTheShop');
    expect(refusalOf(paid, change([['A', 2]], { percent: 5 }))).toBe('change.discountFixed');
    expect(refusalOf(after(paid, refund(200_00)), change([['A', 1]]))).toBe('change.belowCredits');
  });
});
