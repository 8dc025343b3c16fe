import { onPutOnSale } from '@porunai/catalogue/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { stopWaiting } from './history';
import { routes } from './routes';
import { migrations } from './tables';

export default definePlugin({
  name: 'import-export',
  migrations,
  routes,
  start: () => onPutOnSale(stopWaiting),
});
