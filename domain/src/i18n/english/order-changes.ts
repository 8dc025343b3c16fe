export const orderChangeMessages = {
  'order.closed': 'Nothing of this order is left to send, or its invoice was undone, so it stays closed.',
  'order.nothingLeft': 'All its packs were refunded, so there is nothing to send.',
  'order.notInTheShop': 'This order is {status}, so none of its packs is waiting to be sent.',
  'order.whichLine': 'Name the pack by sku or by lineId',
  'order.lineUnknown': 'This order has no pack {sku}.',
  'order.requestReused': 'This Idempotency-Key was already used for something else on this order.',

  'discount.kind': 'Give the discount as an amount or as a percentage',
  'discount.percent': 'Enter a percentage from 0 to 100',
  'discount.reason': 'Enter the reason for the discount',
  'discount.tooLarge': 'The discount cannot be more than {most}, which is what the packs cost.',

  'change.sent':
    '{most} of {name} have left the shop, so the order must keep them. To take them back, make a refund.',
  'change.notOnSale': 'Pack {sku} is not on sale, so no more of it can be added.',
  'change.belowCredits': '{most} of this order has been refunded, so its total cannot be less than that.',
  'change.discountFixed':
    'This order has its invoice, so its discount cannot change. You can refund an amount instead.',
  'change.noInvoice':
    'This order’s invoice or credit note is still to be issued. Change the order after that.',
  'change.totalMoved': 'The new total would be {total}. Please check it and save again.',

  'buyer.invoiced': 'This order has its invoice, so its GSTIN and billing details cannot change.',

  'payment.amount': 'Enter an amount of more than ₹0',
  'payment.tooLarge': 'Order {number} has only {most} left to pay.',
  'payment.tooLargeForParcel': 'This parcel has only {most} left to pay.',
  'payment.notForParcel': 'No cash is owed for this parcel.',
  'payment.advanceTooLarge': 'The advance cannot be more than the total',
  'payment.advanceTooLate':
    'An advance cannot be asked for cash on delivery, or once the order has its invoice',
  'manualOrder.paidInFull': 'An order that is paid in full has no advance. Choose how the rest will be paid.',
  'manualOrder.debtor': 'A sale on credit needs the buyer’s name and phone',
  'transfer.reference': 'Enter the bank’s reference for this transfer',
  'block.isAdmin': 'The admin’s account cannot be blocked.',
  'block.noContact': 'This order has no phone number or e-mail address to block.',
  'link.none': 'This order has no private link. Its buyer signs in to see it.',
  'alert.unpaidHolds':
    'Unpaid orders from one internet connection hold many packs, so the shop is refusing larger unpaid orders from it. Small orders, and buyers who have paid before, still get in. Look at your unpaid orders, and block any buyer who is not real.',
  'transfer.twice': 'Name each order once',
  'transfer.unshared':
    'The transfer is {amount}, but these orders take {shared} of it. The two must be equal.',
  'transfer.paid': 'Order {number} has nothing left to pay.',
} as const;
