export { allReferences, summarisePayments, paymentSummariesOf, type PaymentSummary } from './summary';
export { offeredProviders, providerFor, termsFor, termsOf, type ProviderTerms } from './providers/registry';
export {
  checkDuePayments,
  checkDueRefunds,
  checkGateway,
  reportFromBrowser,
  reportFromWebhook,
  signedFor,
} from './gateway/checks';
export { compareIfDue, compareWithGateway, lastComparison } from './gateway/daily-comparison';
export { askedThrough } from './gateway/payments';
export { bookReport } from './gateway/reports';
export { settlementSheets } from './gateway/settlement-sheets';
export { actionsOn, attachIssue, findIssue, recordIssueAsRefund, refundIssue } from './issues/actions';
export {
  closeIssues,
  countOpenIssues,
  isIssueOpen,
  issuesOf,
  listIssues,
  raiseIssue,
  resolveIssue,
  takeUnnotified,
  type IssueRow,
} from './issues/issues';
export type { Ledger } from './ledger';
export { recordReceivedPayment, type ReceivedPayment } from './receiving';
export { askFor, switchToCashOnDelivery, howToPay, createPayment, switchPayment } from './intents';
export type { GatewayReport, PaymentIntent } from './providers/provider';
export { testRazorpay } from './providers/razorpay/api';
export { recordPaidByHand, refundIdsWithKey, requeueRefund, startRefund } from './refunds';
export { sendRefunds } from './refund-queue';
export { paymentsIn, refundsIn } from './statement';
export type { NewPayment, PaymentRow } from './tables';
export {
  assertReferenceUnused,
  paymentAtTheShop,
  paymentConfirmedByAdmin,
  paymentFromCourier,
  claimPaid,
  dropClaim,
  notPayable,
} from './manual-payments';
