import { defineText } from '../../text/define-text';

export const balancesText = defineText({
  title: 'Balances',
  search: 'Name, phone or order number',
  owed: '{amount} owed, of which {overdue} is overdue',
  none: 'Nobody owes you anything',
  noneHint: 'Confirmed orders that are not fully paid are listed here.',
  noMatch: 'No balances found',
  buyer: 'Buyer',
  orders: 'Orders',
  balance: 'Balance',
  overdue: '{amount} overdue',
  due: 'due {day}',
  cod: 'cash on delivery',

  'transfer.open': 'Record transfer',
  'transfer.title': 'A bank transfer from {name}',
  'transfer.amount': 'Amount received (₹)',
  'transfer.reference': 'Bank reference',
  'transfer.hint': 'It pays the earliest first. You can change each share.',
  'transfer.share': '{number}, which owes {amount}',
  'transfer.submit': 'Record it',
  'transfer.confirm': 'Have you received {amount}? This cannot be undone.',
  'transfer.saved': 'The transfer from {name} is recorded',
});
