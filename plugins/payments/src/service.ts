export { allReferences, summarisePayments, paymentSummariesOf, type PaymentSummary } from './summary';
export { offeredProviders, providerFor, termsFor, termsOf, type ProviderTerms } from './providers/registry';
export {
  paymentsFromBrowser,
  paymentsFromWebhook,
  checkGateway,
  reconcile,
  recordReceivedPayment,
  type ReceivedPayment,
} from './reconciliation';
export { switchToCashOnDelivery, howToPay, createPayment, switchPayment } from './intents';
export type { PaymentIntent } from './providers/provider';
export { testRazorpay } from './providers/razorpay';
export { recordPaidByHand, refundWithKey, requeueRefund, startRefund } from './refunds';
export { recordRefundOutcome, sendRefunds, type RefundOutcome } from './refund-queue';
export { paymentsIn, refundsIn } from './statement';
export type { NewPayment } from './tables';
export {
  paymentAtTheShop,
  paymentConfirmedByAdmin,
  claimPaid,
  dropClaim,
  notPayable,
} from './manual-payments';
