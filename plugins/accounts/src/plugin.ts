import { definePlugin } from '@porunai/kit/define-plugin';
import { watchAdminPassword } from './admin';
import { routes } from './routes';
import { pruneSessions } from './sessions';
import { migrations } from './tables';

export default definePlugin({
  name: 'accounts',
  migrations,
  routes,
  jobs: [pruneSessions],
  start: watchAdminPassword,
});
