import { keepsPersonalData, phoneOf } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { reconcile } from '@porunai/payments/service';
import { cancelUnpaid, endHolds } from './holds';
import { invoiceRoutes } from './invoice-routes';
import { lateInvoices } from './late-invoices';
import { migrations } from './migrations';
import { packingRoutes } from './packing/routes';
import { panelRoutes } from './panel-routes';
import { receiveAll } from './paying';
import { paymentRoutes } from './payment-routes';
import { ownedBy } from './reading';
import { settleRefunds } from './refunding';
import { routes } from './routes';
import { orders } from './tables';
import { takingRoutes } from './taking/routes';
import { serveOrders } from './views';

async function ordersOf(accountId: string): Promise<unknown> {
  const owner = { id: accountId, phone: await phoneOf(accountId) };
  return serveOrders(await orders().where(ownedBy(owner)).orderBy('serial'));
}

export default definePlugin({
  name: 'orders',
  migrations,
  routes: [...routes, ...takingRoutes, ...paymentRoutes, ...invoiceRoutes, ...packingRoutes, ...panelRoutes],
  jobs: [
    { name: 'Ending holds', everySeconds: 1, run: endHolds },
    { name: 'Looking for payments', everySeconds: 1, run: async () => receiveAll(await reconcile()) },
    { name: 'Sending refunds', everySeconds: 1, run: settleRefunds },
    lateInvoices,
  ],
  start: () => keepsPersonalData({ name: 'orders', read: ordersOf, erase: cancelUnpaid }),
});
