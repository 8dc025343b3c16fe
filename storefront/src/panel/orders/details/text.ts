import { defineText } from '../../../text/define-text';

export const detailsText = defineText({
  'order.sendTo': 'Send to',
  'order.foreignLetters':
    'The label and the invoice cannot print some of these letters, and spell them roughly in English. Correct the name or the address before you print the label.',
  'order.history': 'History',
  'order.change': 'Change status',
  'order.newStatus': 'New status',
  'order.tracking': 'Tracking number',
  'order.update': 'Update',
  'order.updated': 'Order {number}: {status}',
  'order.failed': 'Failed to update order status: {reason}',

  'confirm.cancelling':
    'Cancel order {number}? The buyer will be told, and what they paid becomes a refund that you owe.',
  'confirm.backwards': 'Move order {number} back to {status}?',
  'confirm.unpaid': 'Order {number} is not paid. Mark it {status} anyway?',
  'confirm.early': 'Order {number} is booked for a later day. Mark it {status} anyway?',

  'history.placed': 'Placed by the shopper',
  'history.entered': 'Entered by the shop',
  'history.dispatch': 'Dispatch date set to {note}',
  'history.paidAll': 'Payment received',
  'history.paid': 'Payment received: {note}',
  'history.status': 'Marked {status}',
  'history.expired': 'Not paid in time',
  'history.reference': 'Reference {note} given',
  'history.reference_refused': 'Reference {note} not found',
  'history.refund': 'Refund of {note} begun',
  'history.refunded': '{note} refunded',
  'history.refund_failed': 'Refund of {note} failed',
  'history.kept': '{note} kept, not refunded',
  'history.address': 'Address corrected. It was: {note}',
  'history.printed': 'Label and slip printed',
  'history.tracking': 'Tracking number {note}',
  'history.sent': 'A parcel left with {note}',
  'history.delivered': 'A parcel was delivered',
  'history.changed': 'Changed: {note}',
  'history.credited': '{note} taken off the bill',
  'history.buyer': 'Buyer corrected. It was: {note}',
  'history.terms': 'Terms of payment: {note}',
});
