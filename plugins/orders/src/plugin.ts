import { registerPersonalData, phoneOf } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { reconcile } from '@porunai/payments/service';
import { cancelUnpaid, expireHolds } from './lifecycle/holds';
import { invoiceRoutes } from './invoicing/routes';
import { lateInvoices } from './invoicing/late-invoices';
import { migrations } from './migrations/migrations';
import { fulfilmentRoutes } from './fulfilment/routes';
import { panelRoutes } from './reports/dashboard-routes';
import { receivePayments } from './payments/payments';
import { paymentRoutes } from './payments/routes';
import { ownedBy } from './queries/orders';
import { processRefunds } from './payments/refunds';
import { queryRoutes } from './queries/routes';
import { changeRoutes } from './changes/routes';
import { parcelRoutes } from './fulfilment/parcel-routes';
import { refundRoutes } from './payments/refund-routes';
import { orders } from './tables';
import { placingRoutes } from './placing/routes';
import { serveOrders } from './queries/views';

async function ordersOf(accountId: string): Promise<unknown> {
  const owner = { id: accountId, phone: await phoneOf(accountId) };
  return serveOrders(await orders().where(ownedBy(owner)).orderBy('serial'));
}

export default definePlugin({
  name: 'orders',
  migrations,
  routes: [
    ...placingRoutes,
    ...queryRoutes,
    ...changeRoutes,
    ...parcelRoutes,
    ...paymentRoutes,
    ...refundRoutes,
    ...invoiceRoutes,
    ...fulfilmentRoutes,
    ...panelRoutes,
  ],
  jobs: [
    { name: 'Ending holds', everySeconds: 1, run: expireHolds },
    { name: 'Looking for payments', everySeconds: 1, run: async () => receivePayments(await reconcile()) },
    { name: 'Sending refunds', everySeconds: 1, run: processRefunds },
    lateInvoices,
  ],
  start: () => registerPersonalData({ name: 'orders', read: ordersOf, erase: cancelUnpaid }),
});
