import { defineText } from '../../text/define-text';

export const dashboardText = defineText({
  'home.title': 'Admin Dashboard',
  'home.failed': 'Error: {reason}',
  'home.toDo': 'What needs doing',
  'home.allDone': 'Nothing needs doing just now',
  'home.backupFailed': 'The daily backup failed, and is tried again each hour. {reason}',
  'home.catalogue': 'Catalogue',
  'home.products': 'Products',
  'home.categories': 'Categories',
  'home.districts': 'Districts',
  'home.total': 'Total: {count}',
  'home.notOnSale': '{count} not on sale',

  'task.toPack': 'Orders to pack',
  'task.toConfirm': 'UPI payments to confirm',
  'task.refundsOwed': 'Refunds owed',
  'task.parcelsToSettle': 'Parcels to settle',
  'task.overdue': 'Orders overdue',
  'task.lowStock': 'Packs low in stock',
  'task.unreadMessages': 'Unread messages',
  'task.undelivered': 'Undelivered mail',

  'sales.title': 'Sales',
  'sales.today': 'Today',
  'sales.days': 'Last {count} days',
  'sales.order': '1 order',
  'sales.orders': '{count} orders',
  'sales.chart': 'A bar for each day’s sales. The best day was {day}, with {sales}.',
  'sales.table': 'Show as a table',
  'sales.count': 'Orders',
  'sales.day': 'Day',
  'sales.none': 'No sales in the last 30 days. A chart of them begins with the next one.',

  'best.title': 'Best sellers of 30 days',
  'best.pack': '1 pack',
  'best.packs': '{count} packs',
  'best.none': 'The five products that bring in the most will stand here.',

  'latest.title': 'Latest orders',
  'latest.all': 'See all',
  'latest.none': 'No orders yet. A new one appears here by itself.',
});
