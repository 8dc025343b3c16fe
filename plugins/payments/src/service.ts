export { allReferences, bookOf, booksOf, type Book } from './books';
export { offeredProviders, providerFor, termsFor, termsOf, type Terms } from './choosing';
export {
  arrivalsFromBrowser,
  arrivalsFromWebhook,
  askGateway,
  reconcile,
  recordArrival,
  type Arrival,
} from './finding';
export { askForCash, howToPay, openPayment, switchPayment } from './opening';
export type { PaymentIntent } from './provider';
export { testRazorpay } from './providers/razorpay';
export {
  recordPaidByHand,
  recordSent,
  refundWithKey,
  sendAgain,
  sendRefunds,
  startRefund,
} from './refunding';
export { paymentsIn, refundsIn } from './statement';
export type { OpenedPayment } from './tables';
export { arrivalAtTheShop, arrivalByAdmin, claimPaid, dropClaim, notWanted } from './vouching';
