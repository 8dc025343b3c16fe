import { defineText } from '../../text/define-text';

export const settingsText = defineText({
  'settings.title': 'Shop Settings',
  'settings.shop': 'Name and contacts',
  'settings.tamil': 'In Tamil',
  'settings.delivery': 'Delivery zones',
  'settings.courier': 'Courier',
  'rule.recommended': 'Recommended',
  'rule.cheapest': 'Cheapest',
  'rule.fastest': 'Fastest',
  'settings.calendar': 'Calendar',
  'settings.stock': 'Products and stock',
  'settings.analytics': 'Google Analytics and Meta',
  'settings.payments': 'Payments',
  'settings.on': 'On',
  'settings.off': 'Off',
  'settings.promises': 'Promises',
  'settings.freshness': 'Fresh on arrival',
  'settings.identity': 'Tax and legal identity',
  'settings.invoices': 'Invoices',
  'settings.tally': 'Ledgers in Tally',
  'settings.accounts': 'Accounts',
  'settings.noGstin':
    'A seller without a GSTIN, or under the composition scheme, generally may not sell to other states. Confirm this with your accountant.',
  'settings.save': 'Save settings',
  'settings.unsaved': 'Your changes are not saved. Leave anyway?',
  'settings.saved': 'Settings saved. The shop shows them now.',
  'settings.next': 'The next invoice will be {number}.',
  'settings.inUse':
    'This prefix is in use, so its numbers continue. To start from another number, change the prefix too.',
  'settings.noAddress': 'An invoice must show your address. Enter it under Name and contacts.',
});
