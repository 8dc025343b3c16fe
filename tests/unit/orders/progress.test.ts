import { expect, test } from 'vitest';
import { progressText } from '../../../storefront/src/features/orders/progress';

const PAID = {
  status: 'pending',
  paymentStatus: 'paid',
  paymentMethod: 'upi',
  items: [{ quantityToSend: 2 }],
  parcels: [],
  balanceDue: 0,
  amountToPay: 0,
  owedAmount: 0,
  refundedAmount: 0,
};
const unpaid = { paymentStatus: 'awaiting', balanceDue: 200, amountToPay: 200 };
const partPaid = { paymentStatus: 'part_paid', balanceDue: 150, amountToPay: 150 };
const cash = { ...unpaid, paymentMethod: 'cod' };
const reported = { unconfirmedPayment: { reference: '123456789012', amount: 200 } };
const sent = { status: 'shipped', items: [{ quantityToSend: 0 }], parcels: [{ status: 'shipped' }] };
const cancelled = { status: 'cancelled', items: [{ quantityToSend: 0 }] };
const expired = { ...cancelled, paymentStatus: 'expired' };

test.each([
  ['Paid. We are getting it ready.', {}],
  ['We are waiting for your payment of ₹200.', unpaid],
  ['We are waiting for your payment of ₹50.', { ...unpaid, amountToPay: 50 }],
  ['We are checking your payment. Please do not pay again.', { ...unpaid, ...reported }],
  ['We are getting it ready. ₹200 is still to be paid.', { ...unpaid, status: 'processing' }],
  ['We are getting it ready. Pay ₹200 in cash when it arrives.', cash],
  ['We are getting it ready. Please pay ₹200 by 9 Jan.', { ...unpaid, dueDate: '2027-01-09' }],
  ['Part paid. We are getting it ready. ₹150 is still to be paid.', partPaid],
  ['Part paid. We are getting it ready. We are checking your payment.', { ...partPaid, ...reported }],
  ['Part of it has left the shop, and the rest will follow.', { ...sent, items: PAID.items }],
  ['It is on its way to you. Pay ₹200 in cash when it arrives.', { ...sent, ...cash }],
  ['The parcel did not reach you.', { ...sent, ...cash, parcel: { outcome: 'refused' } }],
  [
    'Part of it is ready to collect, and the rest will follow.',
    { ...sent, items: PAID.items, isCollected: true },
  ],
  [
    'A parcel of this order did not reach you.',
    { ...sent, parcels: [{ status: 'delivered' }, { status: 'lost' }], parcel: { outcome: 'lost' } },
  ],
  ['It has been delivered.', { ...sent, status: 'delivered' }],
  ['Paid. You can collect it from the shop.', { ...sent, isCollected: true }],
  [
    'You can collect it from the shop. Pay ₹200 when you collect it.',
    { ...sent, ...cash, isCollected: true },
  ],
  ['It has been collected from the shop.', { ...sent, status: 'delivered', isCollected: true }],
  ['It was cancelled.', { ...cancelled, ...cash }],
  ['It was cancelled. We will refund ₹200.', { ...cancelled, paymentStatus: 'refund_due', owedAmount: 200 }],
  [
    'It was cancelled. We have refunded ₹200.',
    { ...cancelled, paymentStatus: 'refunded', refundedAmount: 200 },
  ],
  ['The payment did not come in time, so it was cancelled.', expired],
  [
    'The payment did not come in time, so it was cancelled. We are checking your payment.',
    { ...expired, ...reported },
  ],
])('a buyer reads what is happening to their order: %s', (text, order) => {
  expect(progressText({ ...PAID, ...order })).toBe(text);
});
