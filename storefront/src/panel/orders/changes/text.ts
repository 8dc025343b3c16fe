import { defineText } from '../../../text/define-text';

/** What the panel says about changing an order's packs or its buyer. */
export const changesText = defineText({
  'change.open': 'Change packs',
  'change.title': 'Change order {number}',
  'change.hint': 'List everything that the buyer should get.',
  'change.sent': '{count} sent already',
  'change.reason': 'Reason (optional, the buyer can read it)',
  'change.preview': 'After the change',
  'change.taken': '{name}: {count} taken from stock, {left} left',
  'change.returned': '{name}: {count} back in stock',
  'change.balance': 'The buyer will owe {amount}.',
  'change.owed': 'You will owe the buyer {amount}.',
  'change.invoiced': 'It is invoiced, so removed packs get a credit note and added ones a further invoice.',
  'change.anyway': 'Send it anyway',
  'change.submit': 'Change it and tell the buyer',
  'change.saved': 'Order {number} is changed',
  'discount.is': 'Discount: {reason}',

  'buyer.open': 'Correct buyer',
  'buyer.title': 'The buyer of order {number}',
  'buyer.name': 'Name',
  'buyer.phone': 'Phone',
  'buyer.email': 'E-mail',
  'buyer.newLink': 'With another phone or e-mail, the old link stops working and the buyer gets a new one.',
  'buyer.gstin': 'GSTIN',
  'buyer.businessName': 'Registered name',
  'buyer.billingAddress': 'Billing address',
  'buyer.invoiced': 'Its invoice is issued, and stays as it is.',
  'buyer.submit': 'Save',
  'buyer.saved': 'The buyer of order {number} is corrected',
});
