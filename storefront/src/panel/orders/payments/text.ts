import { defineText } from '../../../text/define-text';

export const paymentsText = defineText({
  'money.check': 'Look for {total} with reference {reference} in your bank statement.',
  'money.received': 'Payment received',
  'money.confirm': 'Have you received {total} for this order? This cannot be undone.',
  'money.confirmParcel': 'Have you received all the cash for this parcel? This cannot be undone.',
  'money.notFound': 'No such payment',
  'money.refuse':
    'Tell the buyer that no payment with reference {reference} was found? They cannot give it again, and the order is cancelled if its time to pay is over.',
  'money.enterReference': 'If it was paid, its reference from your bank statement',
  'money.saved': 'Order {number} is updated',
  'money.reference': 'Reference {reference}',
  'money.toCheck': 'Open Money to check',
  'money.owed': '{amount} owed',
  'money.due': '{amount} to come',
  'money.unchosen': 'The buyer has not chosen how to pay.',
  'money.noRefund': 'Credit note {number} undoes the sale. Nothing was paid, so nothing is refunded.',

  'record.start': 'Record payment',
  'record.parcel': 'Paid for',
  'record.anyParcel': 'The whole order',
  'record.parcelNumber': 'Parcel {number}',
  'record.parcelHint': 'If you leave it empty, it is all that this parcel owes.',
  'record.amount': 'Amount received (₹)',
  'record.reference': 'Bank reference (optional)',
  'record.cash': 'Cash received',
  'record.bank': 'Bank transfer received',
  'terms.open': 'Advance or credit',
  'terms.advance': 'Advance to ask for (₹)',
  'terms.advanceHint': 'The buyer’s link asks for this first, and then for the rest.',
  'terms.dueDate': 'On credit, to pay by',
  'terms.dueDateHint': 'With a day here, the order is confirmed and can be sent unpaid.',
  'terms.save': 'Save',

  'refund.start': 'Make a refund',
  'refund.startUnpaid': 'Take packs back',
  'refund.amount': 'Amount (₹)',
  'refund.reason': 'Reason (the buyer can read it)',
  'refund.submit': 'Refund',
  'refund.submitCredit': 'Take them off the bill',
  'refund.confirmCredit':
    'Take {amount} off order {number}? The balance is lowered first, and what remains is refunded. This cannot be undone.',
  'refund.credited': '{amount} is taken off order {number}.',
  'refund.confirm': 'Refund {amount} of order {number}? This cannot be undone.',
  'refund.sending': '{amount} is being refunded.',
  'refund.owed': '{amount} is owed. Pay it yourself, then mark it paid.',
  'refund.paid': '{amount} was refunded.',
  'refund.paidBy': 'Paid back',
  'refund.asItCame': 'The way it came, or by bank',
  'refund.inCash': 'In cash, from a drawer: {name}',
  'refund.markPaid': 'Mark as paid',
  'refund.confirmPaid': 'Have you paid {amount} back to the buyer?',
  'refund.checkFirst':
    'Razorpay did not pay it. Asking again is safe. Check in its dashboard before you pay it yourself.',
  'refund.retry': 'Ask Razorpay again',
  'refund.packs': 'Packs to refund',
  'refund.packsHint': 'A refunded pack that has not left is not sent. To give back only money, choose none.',
  'refund.pack': '{name}, {price} each',
  'refund.inParcel': '{name} in parcel {number}',
  'refund.unsent': '{name}, not yet sent',
  'refund.restock': 'Of these, back in stock',
  'refund.reference': 'Its bank reference, if it has one',

  'late.issue': 'Issue an invoice',
  'late.confirm':
    'Issue an invoice for order {number}, dated today? Do not do this if you made its invoice in another way. This cannot be undone.',
});

/** A typed amount, for the question before it is sent. */
export function asRupees(typed: string): string {
  return typed.replace(/^\s*(₹|Rs\.?)?\s*/i, '₹');
}
