import { defineText } from '../../../text/define-text';

export const bulkText = defineText({
  'do.prepare': 'Preparation',
  'do.labels': 'Labels',
  'do.invoices': 'Invoices',
  'do.courier': 'Book courier',
  'do.book': 'Booking sheet',
  'do.track': 'Tracking',
  'do.status': 'Status',

  'report.title': 'What was done',
  'report.leftOut': '{count} left out',
  'report.warnings': 'Shipped, but please note',
  'report.retry': 'Try again',
  'report.failed': 'That did not work. {reason}',
  'report.unanswered': '{reason} Look at the order before you try again.',

  'prepare.title': 'Preparation list',
  'prepare.about': '{day}: {orders}',
  'prepare.packs': 'Packs',
  'prepare.total': 'Total',
  'prepare.toMake': 'To make',
  'prepare.nothing': 'Nothing',
  'prepare.less': '{total} less {inStock} in stock',
  'prepare.print': 'Print the list',

  'book.done': 'The booking sheet for {orders} is downloaded.',

  'courier.title': 'Book with {courier}',
  'courier.how': 'Each parcel gets a tracking number, a label and a pickup. Nothing is booked twice.',
  'courier.book': 'Book {orders}',
  'courier.progress': '{done} of {total} booked',
  'courier.goesOn':
    'You can close this. Booking continues. If a booking fails, you see it under Shipping → Courier.',
  'courier.warnings': '{count} with a problem',
  'courier.labels': 'Courier’s labels',
  'courier.manifest': 'Manifest',

  'invoice.done': 'The invoices of {orders} are downloaded.',
  'invoices.get': 'Invoices for cash on delivery ({count})',

  'status.title': 'Change status',
  'status.label': 'Mark {orders} as',
  'status.submit': 'Mark {orders} as {status}',
  'status.already': 'Already {status}: {orders}.',
  'status.done': '{orders}: {status}',
  'status.failed': 'Failed to update order status: {orders}',
  'status.refused': 'Only the admin or a manager can make this change to: {numbers}.',
  'status.stale': 'These orders need a new label: {numbers}',

  'confirm.cancelling':
    'Yes, cancel {orders}. The buyers are told, and what they paid becomes a refund that you owe.',
  'confirm.backwards': 'Also move {orders} back to {status}',
  'confirm.reopening': 'Also reopen what is cancelled: {orders}',
  'confirm.unpaid': 'Also include what is not paid: {orders}',
  'confirm.early': 'Also include what is booked for a later day: {orders}',
});
