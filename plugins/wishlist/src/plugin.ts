import { registerPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { routes } from './routes';
import { migrations } from './tables';
import { wishlistOf } from './wishlist';

export default definePlugin({
  name: 'wishlist',
  migrations,
  routes,
  start: () => registerPersonalData({ name: 'wishlist', read: wishlistOf }),
});
