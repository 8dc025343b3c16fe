export { auditBooks } from './reports/audit';
export { registerOldShopCheck } from './coupons/uses';
export { registerKnownBuyers } from './placing/known-buyer';
export {
  countChangedPurchases,
  manualOrderIdsOf,
  ordersInBrief,
  takeChangedPurchases,
  type Purchase,
} from './queries/purchases';
