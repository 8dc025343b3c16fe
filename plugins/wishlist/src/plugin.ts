import { keepsPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { routes } from './routes';
import { migrations } from './tables';
import { wishlistOf } from './wishlist';

export default definePlugin({
  name: 'wishlist',
  migrations,
  routes,
  start: () => keepsPersonalData({ name: 'wishlist', read: wishlistOf }),
});
