import { keepsPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { reconcile } from '@porunai/payments/service';
import { cancelUnpaid, endHolds } from './holds';
import { invoiceRoutes } from './invoice-routes';
import { lateInvoices } from './late-invoices';
import { packingRoutes } from './packing/routes';
import { panelRoutes } from './panel-routes';
import { receiveAll } from './paying';
import { paymentRoutes } from './payment-routes';
import { settleRefunds } from './refunding';
import { routes } from './routes';
import { migrations, orders } from './tables';
import { serveOrders } from './views';

async function ordersOf(accountId: string): Promise<unknown> {
  return serveOrders(await orders().where({ account_id: accountId }).orderBy('serial'));
}

export default definePlugin({
  name: 'orders',
  migrations,
  routes: [...routes, ...paymentRoutes, ...invoiceRoutes, ...packingRoutes, ...panelRoutes],
  jobs: [
    { name: 'Ending holds', everySeconds: 1, run: endHolds },
    { name: 'Looking for payments', everySeconds: 1, run: async () => receiveAll(await reconcile()) },
    { name: 'Sending refunds', everySeconds: 1, run: () => settleRefunds() },
    lateInvoices,
  ],
  start: () => keepsPersonalData({ name: 'orders', read: ordersOf, erase: cancelUnpaid }),
});
