import { onPutOnSale } from '@porunai/catalogue/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { stopWaiting } from './history';
import { routes } from './routes';

export default definePlugin({ name: 'import-export', routes, start: () => onPutOnSale(stopWaiting) });
