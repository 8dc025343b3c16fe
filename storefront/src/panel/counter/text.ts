import { defineText } from '../../text/define-text';

export const counterText = defineText({
  title: 'Counter',
  scan: 'Scan a pack',
  clear: 'Clear the sale',
  more: 'Discount and buyer',
  'buyer.name': 'Buyer’s name',
  'buyer.phone': 'Buyer’s mobile number',
  'buyer.tamil': 'Receipt in Tamil and English',
  method: 'Paid by',
  'method.cash': 'Cash',
  'method.upi': 'UPI',
  tendered: 'Cash given',
  'tendered.hint': 'Leave it empty for the exact amount.',
  'tendered.invalid': 'Enter the rupees that the buyer gave you',
  short: '{amount} more to take',
  change: 'Change: {amount}',
  'upi.code': 'UPI code for {amount}',
  'upi.check': 'Wait until your own phone or sound box says that the money has come.',
  'upi.noAddress':
    'Show the shop’s own UPI code. With a UPI ID in Settings, a code for the amount appears here.',
  'upi.reference': 'UPI reference, 12 digits (optional)',
  'upi.short': 'Take no money yet. Lower the quantity, or have the stock corrected.',
  'take.cash': 'Take {amount} in cash',
  'take.upi': '{amount} has come by UPI',
  last: 'Order {number}: sold for {amount}',
  madeBefore:
    'This sale was made before you changed it. Find it in Orders. Then clear it here, and sell only what is new.',
  print: 'Print receipt',
  printAlways: 'Print after every sale',
});
