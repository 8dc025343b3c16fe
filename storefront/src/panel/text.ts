import { fill, type Values } from '@porunai/domain/template';

/** What the panel says. It is apart from the shop's catalogue so that shoppers never download it. */
const en = {
  'nav.label': 'Panel',
  'nav.home': 'Home',
  'nav.orders': 'Orders',
  'nav.cms': 'Content',
  'nav.settings': 'Settings',
  'nav.shop': 'View shop',
  'nav.logout': 'Logout',

  'home.title': 'Admin Dashboard',
  'home.toPack': 'New orders',
  'home.products': 'Products on sale',
  'home.categories': 'Categories',
  'home.districts': 'Districts',

  'settings.title': 'Shop Settings',
  'settings.shop': 'Name and contacts',
  'settings.delivery': 'Delivery zones',
  'settings.promises': 'Promises',
  'settings.identity': 'Tax and legal identity',
  'settings.accounts': 'Accounts',
  'settings.noGstin':
    'A seller without a GSTIN, or under the composition scheme, generally may not sell to other states. Confirm this with your accountant.',
  'settings.save': 'Save settings',
  'settings.saved': 'Settings saved. The shop shows them now.',

  'orders.title': 'Orders',
  'orders.count': '{count} in all',
  'orders.search': 'Order number, name or phone',
  'orders.none': 'No orders found',
  'orders.number': 'Order',
  'orders.date': 'Placed',
  'orders.buyer': 'Buyer',
  'orders.items': 'Items',
  'orders.total': 'Total',
  'orders.payment': 'Payment',
  'orders.status': 'Status',

  'order.sendTo': 'Send to',
  'order.history': 'History',
  'order.change': 'Change status',
  'order.newStatus': 'New status',
  'order.tracking': 'Tracking number',
  'order.update': 'Update',
  'order.updated': 'Order {number}: {status}',
  'order.failed': 'Failed to update order status: {reason}',

  'doubt.cancelling':
    'Cancel order {number}? The buyer will be told, and what they paid becomes a refund that you owe.',
  'doubt.backwards': 'Move order {number} back to {status}?',
  'doubt.unpaid': 'Order {number} is not paid. Mark it {status} anyway?',

  'history.placed': 'Placed by the shopper',
  'history.paid': 'Payment received',
  'history.status': 'Marked {status}',
  'history.tracking': 'Tracking number {note}',
} as const;

export function panelText(key: keyof typeof en, values?: Values): string {
  return fill(en[key], values);
}
