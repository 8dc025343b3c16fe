import { registerPersonalData, registerPurchaseCheck, phoneOf } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { consentsOf, eraseConsents } from '@porunai/messages/service';
import { registerSender } from '@porunai/shipping/service';
import { blockRoutes } from './blocking/routes';
import { hearFromCourier } from './booking/courier-news';
import { bookingRoutes } from './booking/routes';
import { remittanceRoutes } from './cash-on-delivery/routes';
import { counterRoutes } from './counter/routes';
import { couponRoutes } from './coupons/routes';
import { cancelUnpaid, expireHolds } from './lifecycle/holds';
import { invoiceRoutes } from './invoicing/routes';
import { lateInvoices } from './invoicing/late-invoices';
import { migrations } from './migrations/migrations';
import { batchRoutes } from './batches/routes';
import { whatsAppRoutes } from './notifications/whatsapp-routes';
import { fulfilmentRoutes } from './fulfilment/routes';
import { accountantRoutes } from './reports/accountant-routes';
import { followSales, readingDocuments } from './reports/books/books';
import { panelRoutes } from './reports/dashboard-routes';
import { reportRoutes } from './reports/period/routes';
import { packingTableRoutes } from './packing-table/routes';
import { gatewayJobs } from './payments/gateway-jobs';
import { issueRoutes } from './payments/issue-routes';
import { paymentRoutes } from './payments/routes';
import { ownedBy } from './queries/orders';
import { queryRoutes } from './queries/routes';
import { changeRoutes } from './changes/routes';
import { parcelRoutes } from './fulfilment/parcel-routes';
import { refundRoutes } from './payments/refund-routes';
import { orders } from './tables';
import { pruneNetworkHolds } from './placing/network-limit';
import { placingRoutes } from './placing/routes';
import { serveOrders } from './queries/views';
import { eraseRecipientContact, eraseRecipientsOf, readAsRecipient } from './recipients/erasure';
import { recipientRoutes } from './recipients/routes';

async function ordersOf(accountId: string): Promise<unknown> {
  const owner = { id: accountId, phone: await phoneOf(accountId) };
  return serveOrders(await orders().where(ownedBy(owner)).orderBy('serial'));
}

async function orderNumbersOf(accountId: string): Promise<string[]> {
  return orders()
    .where(ownedBy({ id: accountId, phone: await phoneOf(accountId) }))
    .pluck('number');
}

async function hasBought({
  id = '',
  phone,
}: {
  id: string | undefined;
  phone: string | null;
}): Promise<boolean> {
  return Boolean(await orders().where(ownedBy({ id, phone })).whereNot({ status: 'cancelled' }).first('id'));
}

export default definePlugin({
  name: 'orders',
  migrations,
  routes: [
    ...placingRoutes,
    ...couponRoutes,
    ...queryRoutes,
    ...changeRoutes,
    ...blockRoutes,
    ...whatsAppRoutes,
    ...parcelRoutes,
    ...recipientRoutes,
    ...packingTableRoutes,
    ...counterRoutes,
    ...paymentRoutes,
    ...refundRoutes,
    ...issueRoutes,
    ...remittanceRoutes,
    ...invoiceRoutes,
    ...fulfilmentRoutes,
    ...batchRoutes,
    ...bookingRoutes,
    ...accountantRoutes,
    ...panelRoutes,
    ...reportRoutes,
  ],
  jobs: [
    { name: 'Ending holds', everySeconds: 1, run: expireHolds },
    ...gatewayJobs,
    lateInvoices,
    pruneNetworkHolds,
    readingDocuments,
  ],
  async start() {
    registerPersonalData({ name: 'orders', read: ordersOf, erase: cancelUnpaid });
    registerPersonalData({
      name: 'giftsReceived',
      read: (_, contacts) => readAsRecipient(contacts),
      erase: (accountId) => eraseRecipientsOf(orders().where({ account_id: accountId })),
      eraseContact: eraseRecipientContact,
    });
    registerPersonalData({
      name: 'whatsappConsents',
      read: async (accountId) => consentsOf(await orderNumbersOf(accountId)),
      erase: async (accountId) => eraseConsents(await orderNumbersOf(accountId)),
    });
    registerPurchaseCheck(hasBought);
    registerSender(hearFromCourier);
    await followSales();
  },
});
