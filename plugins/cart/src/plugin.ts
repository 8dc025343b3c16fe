import { registerPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { cartOf } from './cart';
import { routes } from './routes';
import { migrations } from './tables';

export default definePlugin({
  name: 'cart',
  migrations,
  routes,
  start: () => registerPersonalData({ name: 'cart', read: cartOf }),
});
