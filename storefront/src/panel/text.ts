import { fill, type Values } from '@porunai/domain/template';

/** What the panel says. It is apart from the shop's catalogue so that shoppers never download it. */
const en = {
  'nav.label': 'Panel',
  'nav.home': 'Home',
  'nav.orders': 'Orders',
  'nav.users': 'Users',
  'nav.messages': 'Messages',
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

  'users.title': 'Users',
  'users.count': '{count} in all',
  'users.search': 'Name, email or phone',
  'users.refresh': 'Refresh',
  'users.none': 'No Users Found',
  'users.failed': 'Failed to load users. Please try again.',
  'users.user': 'User',
  'users.contact': 'Contact',
  'users.provider': 'Provider',
  'users.id': 'User ID',
  'users.actions': 'Actions',
  'users.unnamed': 'No name',
  'users.admin': 'Admin',
  'users.delete': 'Delete',
  'users.deleteOf': 'Delete {who}',
  'users.confirm':
    'Are you sure you want to delete {who}? Their profile, addresses, cart and wishlist go. Their orders stay.',
  'users.deleted': '{who} was deleted',
  'users.deleteFailed': 'Failed to delete user. {reason}',
  'provider.email': 'Email',
  'provider.phone': 'Phone',
  'provider.google': 'Google',

  'messages.title': 'Contact Messages',
  'messages.none': 'No messages yet',
  'messages.failed': 'Failed to fetch messages',
  'messages.name': 'Name',
  'messages.email': 'Email',
  'messages.message': 'Message',
  'messages.date': 'Date',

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
