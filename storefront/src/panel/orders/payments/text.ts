import { defineText } from '../../../text/define-text';

export const paymentsText = defineText({
  'money.check': 'Look for {total} with reference {reference} in your bank statement.',
  'money.received': 'Payment received',
  'money.confirm': 'Have you received {total} for this order? This cannot be undone.',
  'money.notFound': 'No such payment',
  'money.refuse': 'Tell the buyer that no payment with reference {reference} was found?',
  'money.enterReference': 'If it was paid, its reference from your bank statement',
  'money.saved': 'Order {number} is updated',
  'money.reference': 'Reference {reference}',
  'money.owed': '{amount} owed',
  'money.unchosen': 'The buyer has not chosen how to pay.',
  'money.noRefund': 'Credit note {number} undoes the sale. Nothing was paid, so nothing is refunded.',

  'record.start': 'Record payment',
  'record.reference': 'Bank reference (optional)',
  'record.cash': 'Cash received',
  'record.bank': 'Bank transfer received',

  'refund.start': 'Make a refund',
  'refund.amount': 'Amount (₹)',
  'refund.reason': 'Reason (the buyer can read it)',
  'refund.submit': 'Refund',
  'refund.confirm': 'Refund {amount} of order {number}? This cannot be undone.',
  'refund.sending': '{amount} is being refunded.',
  'refund.owed': '{amount} is owed. Pay it yourself, then mark it paid.',
  'refund.paid': '{amount} was refunded.',
  'refund.markPaid': 'Mark as paid',
  'refund.confirmPaid': 'Have you paid {amount} back to the buyer?',
  'refund.checkFirst': 'Razorpay did not confirm it. Check in its dashboard before you pay it yourself.',
  'refund.retry': 'Ask Razorpay again',
  'refund.packs': 'Packs to refund',
  'refund.packsHint': 'The credit note is at their tax rates. With none chosen, it is shared over the order.',
  'refund.pack': '{name}, {price} each',
  'refund.noPacks': 'None',
  'refund.reference': 'Its bank reference, if it has one',

  'late.issue': 'Issue an invoice',
  'late.confirm':
    'Issue an invoice for order {number}, dated today? Do not if you invoiced it some other way. This cannot be undone.',
});
