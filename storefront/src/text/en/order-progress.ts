/** What is happening to an order, as its buyer reads it. */
export const orderProgressEn = {
  'badge.unpaid': 'Awaiting payment',
  'badge.checking': 'Checking payment',
  'badge.preparing': 'Being prepared',
  'badge.partlySent': 'Partly sent',

  'stage.unpaid': 'We are waiting for your payment of {amount}.',
  'stage.checking': 'We are checking your payment. Please do not pay again.',
  'stage.preparing': 'We are getting it ready.',
  'stage.partlySent': 'Part of it has left the shop, and the rest will follow.',
  'stage.shipped': 'It is on its way to you.',
  'stage.ready': 'You can collect it from the shop.',
  'stage.delivered': 'It has been delivered.',
  'stage.collected': 'It has been collected from the shop.',
  'stage.failed': 'The parcel did not reach you.',
  'stage.expired': 'The payment did not come in time, so it was cancelled.',
  'stage.cancelled': 'It was cancelled.',

  'money.paid': 'Paid.',
  'money.partPaid': 'Part paid.',
  'money.checking': 'We are checking your payment.',
  'money.onDelivery': 'Pay {amount} in cash when it arrives.',
  'money.onCollection': 'Pay {amount} when you collect it.',
  'money.dueBy': 'Please pay {amount} by {day}.',
  'money.due': '{amount} is still to be paid.',
  'money.toRefund': 'We will refund {amount}.',
  'money.refunded': 'We have refunded {amount}.',
} as const;
