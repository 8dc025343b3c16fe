/** For the admin, about money to check. */
export const paymentIssueMessages = {
  'issue.notFound': 'There is no such entry.',
  'issue.closed': 'This entry has been dealt with already.',
  'issue.noSuchAction': 'That cannot be done with this entry.',
  'issue.moved': 'The amount of this entry has changed. Please look at it again.',
  'issue.note': 'Write a note that says why',
  'issue.order': 'Enter an order’s number',
  'issue.noOrder': 'There is no order with this number',
  'issue.orderPaid': 'Order {number} has no balance to pay.',
  'issue.orderCancelled': 'Order {number} is cancelled. Reopen it first.',
  'issue.onThatOrder': 'A part of this payment is on that order already. Choose another, or refund it.',
  'issue.tooLarge': 'That is more than is left of the payment. Close this entry with a note.',
  'issue.noGateway': 'Razorpay is not set up.',
  'issue.notCompared': 'The books could not be compared. {reason}.',
  'remittance.columns': 'Say which columns hold the tracking number and the amount.',
  'remittance.day': 'The day on which the money came cannot be after today',
} as const;
