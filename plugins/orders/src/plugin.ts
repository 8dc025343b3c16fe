import { keepsPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { routes } from './routes';
import { migrations, orders } from './tables';
import { serveOrders } from './views';

async function ordersOf(accountId: string): Promise<unknown> {
  return serveOrders(await orders().where({ account_id: accountId }).orderBy('serial'));
}

export default definePlugin({
  name: 'orders',
  migrations,
  routes,
  start: () => keepsPersonalData({ name: 'orders', read: ordersOf }),
});
