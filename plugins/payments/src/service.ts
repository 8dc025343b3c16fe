export { allReferences, summarisePayments, paymentSummariesOf, type PaymentSummary } from './summary';
export { offeredProviders, providerFor, termsFor, termsOf, type ProviderTerms } from './providers/registry';
export { paymentsFromBrowser, paymentsFromWebhook, checkGateway, reconcile } from './reconciliation';
export { recordReceivedPayment, type ReceivedPayment } from './receiving';
export { askFor, switchToCashOnDelivery, howToPay, createPayment, switchPayment } from './intents';
export type { PaymentIntent } from './providers/provider';
export { testRazorpay } from './providers/razorpay';
export { recordPaidByHand, refundIdsWithKey, requeueRefund, startRefund } from './refunds';
export { recordRefundOutcome, sendRefunds, type RefundOutcome } from './refund-queue';
export { paymentsIn, refundsIn } from './statement';
export type { NewPayment } from './tables';
export {
  assertReferenceUnused,
  paymentAtTheShop,
  paymentConfirmedByAdmin,
  claimPaid,
  dropClaim,
  notPayable,
  type RecordedPayment,
} from './manual-payments';
