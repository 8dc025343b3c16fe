import { defineText } from '../../text/define-text';

export const shellText = defineText({
  'nav.label': 'Panel',
  'nav.home': 'Home',
  'nav.orders': 'Orders',
  'nav.users': 'Users',
  'nav.manage': 'Manage',
  'nav.products': 'Products',
  'nav.categories': 'Categories',
  'nav.districts': 'Districts',
  'nav.import': 'Import and export',
  'nav.lowStock': 'Low stock',
  'nav.missed': 'Missed searches',
  'nav.info': 'Info',
  'nav.deals': 'Deals',
  'nav.about': 'About Us',
  'nav.testimonials': 'Testimonials',
  'nav.messages': 'Contact',
  'nav.cms': 'All content',
  'nav.office': 'Office',
  'nav.balances': 'Balances',
  'nav.moneyToCheck': 'Money to check',
  'nav.accountant': 'Accountant',
  'nav.undelivered': 'Undelivered mail',
  'nav.setup': 'Opening checklist',
  'nav.settings': 'Settings',
  'nav.shop': 'View shop',
  'nav.logout': 'Logout',
  'nav.waiting': 'waiting',
  'nav.unverified': 'Failed to verify admin status. {reason}',

  'pause.on': 'Orders are paused, so shoppers cannot order.',
  'pause.resume': 'Resume orders',

  'restore.confirm': 'This is the real shop',
  'restore.question':
    'Has the other shop stopped for good? The mail, SMS and refunds that are waiting will be sent now.',
});
