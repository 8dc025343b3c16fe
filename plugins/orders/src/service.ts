export { auditBooks } from './reports/audit';
export { sendReviewRequest } from './notifications/review-request';
export {
  deliveredOrderIds,
  findOwnReceivedGoods,
  findReceivedGoods,
  type ReceivedGoods,
} from './queries/received-goods';
export { registerOldShopCheck } from './coupons/uses';
export { registerKnownBuyers } from './placing/known-buyer';
export {
  countChangedPurchases,
  manualOrderIdsOf,
  ordersInBrief,
  takeChangedPurchases,
  type Purchase,
} from './queries/purchases';
