import { definePlugin } from '@porunai/kit/define-plugin';
import { followCatalogue } from './read-model';
import { routes } from './routes';
import { guardContent } from './saving';
import { migrations } from './tables';

export default definePlugin({
  name: 'catalogue',
  migrations,
  routes,
  async start() {
    guardContent();
    await followCatalogue();
  },
});
