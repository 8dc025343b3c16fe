import { fill, type Values } from '@porunai/domain/template';

/** What the orders page says about finding, packing and shipping. */
const en = {
  order: '1 order',
  orders: '{count} orders',
  cancel: 'Cancel',
  done: 'Done',

  'list.failed': 'Failed to fetch orders. {reason}',
  'list.unverified': 'Failed to verify admin status',
  'list.search': 'Name, phone, email, order or tracking no.',
  'list.count': '{orders} found',
  'list.sales': 'Sales {amount}',
  'list.pageSize': 'Orders per page',
  'list.perPage': '{size} per page',

  'cards.label': 'Summary',
  'cards.all': 'All orders',
  'cards.toPack': 'To pack',
  'cards.toPrint': 'To print',

  'filter.toggle': 'Filters',
  'filter.clear': 'Clear filters',
  'filter.date': 'Date',
  'date.all': 'All Time',
  'date.today': 'Today',
  'date.week': 'This Week',
  'date.month': 'This Month',
  'filter.toDo': 'Work',
  'toDo.any': 'Any work',
  'toDo.pack': 'To pack',
  'toDo.confirm': 'UPI payments to confirm',
  'toDo.refund': 'Refunds owed',
  'filter.paymentStatus': 'Payment',
  'payment.any': 'Any payment',
  'filter.printed': 'Printing',
  'printed.any': 'Printed or not',
  'printed.yes': 'Printed',
  'printed.no': 'Not printed',

  'select.one': 'Select order {number}',
  'select.page': 'Select this page',
  'select.all': 'Select all {count}',
  'select.tooMany': 'To select all, narrow the list to {limit} orders.',
  'select.limit': 'At most {limit} orders can be selected.',
  'select.bar': 'Selected orders',
  'select.count': '{count} selected',
  'select.elsewhere': '({count} no longer in this list)',
  'select.clear': 'Clear',
  'select.working': 'Working…',

  'do.prepare': 'Preparation',
  'do.labels': 'Labels',
  'do.invoices': 'Invoices',
  'do.book': 'Booking sheet',
  'do.track': 'Tracking',
  'do.status': 'Status',

  'report.title': 'What was done',
  'report.leftOut': '{count} left out',
  'report.retry': 'Try again',
  'report.failed': 'That did not work. {reason}',
  'report.unanswered': '{reason} Look at the order before you try again.',

  'prepare.title': 'Preparation list',
  'prepare.about': 'For {orders}',
  'prepare.packs': 'Packs',
  'prepare.total': 'Total',
  'prepare.print': 'Print the list',

  'labels.done': 'Labels and slips for {orders} are downloaded, and marked as printed.',
  'labels.unmarked': 'The labels are downloaded, but not all could be marked as printed.',
  'labels.noSender': 'Labels will lack a sender’s address until you enter it in Settings.',
  'labels.mark': 'Mark them again',
  'labels.again': 'Print {orders} again',
  'labels.printed': 'Printed',
  'labels.stale': 'Label outdated',
  'labels.staleWhy':
    'The address or the cash to collect has changed since the label was printed. Print it again.',
  'book.done': 'The booking sheet for {orders} is downloaded.',
  'invoices.done': 'The invoices of {orders} are downloaded.',
  'invoices.get': 'Invoices for cash on delivery ({count})',

  'status.title': 'Change status',
  'status.label': 'Mark {orders} as',
  'status.submit': 'Mark {orders} as {status}',
  'status.already': 'Already {status}: {orders}.',
  'status.done': '{orders}: {status}',
  'status.failed': 'Failed to update order status: {orders}',
  'status.stale': 'The printed label is outdated: {numbers}',
  'doubt.cancelling':
    'Yes, cancel {orders}. The buyers are told, and what they paid becomes a refund that you owe.',
  'doubt.backwards': 'Also move {orders} back to {status}',
  'doubt.reopening': 'Also reopen what is cancelled: {orders}',
  'doubt.unpaid': 'Also include what is not paid: {orders}',

  'paste.open': 'Paste tracking',
  'paste.title': 'Paste tracking',
  'paste.label': 'Order numbers and tracking numbers',
  'paste.hint':
    'Copy the two columns, in either order, and paste them here. Nothing is saved until you confirm.',
  'paste.ship': 'Mark them as Shipped, and tell the buyers',
  'paste.preview': 'How the rows were read',
  'paste.row': 'Row {line}',
  'paste.ready': '{count} ready',
  'paste.check': '{count} to check',
  'paste.fault': '{count} left out',
  'paste.idle': '{count} skipped',
  'paste.save': 'Save for {orders}',
  'paste.saveAndShip': 'Ship {orders}',
  'paste.saved': 'Tracking saved for {orders}.',
  'paste.shipped': '{orders} shipped, with tracking.',

  'courier.label': 'Courier',
  'courier.none': 'Not named',
  'courier.other': 'Another courier…',
  'courier.name': 'Its name',
  'courier.link': 'Its tracking link (optional)',
  'courier.linkHint': 'Write {number} where the number goes, or give its tracking page.',

  'address.correct': 'Correct address',
  'address.stays': 'The delivery fee and an issued invoice stay as they are.',
  'address.saved': 'The address of order {number} is corrected',
  'buyer.is': 'Bought by {who}',
  'buyer.whatsApp': 'WhatsApp the buyer',
  'buyer.greeting': 'Vanakkam! This is {shop}, about your order {number}.',
  'note.label': 'Internal note',
  'note.hint': 'The buyer never sees it.',
  'note.save': 'Save note',
  'note.saved': 'The note on order {number} is saved',
  'rest.keep': 'Keep the remaining {amount}',
  'rest.confirm': 'Keep {amount} of order {number}, and owe it no longer? The buyer will be told.',
  'rest.kept': 'Order {number} is settled',
} as const;

export function words(key: keyof typeof en, values?: Values): string {
  return fill(en[key], values);
}

export function orderCount(count: number): string {
  return words(count === 1 ? 'order' : 'orders', { count });
}
