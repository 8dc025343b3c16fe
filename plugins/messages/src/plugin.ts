import { definePlugin } from '@porunai/kit/define-plugin';
import { mailAlerts } from './alert-mail';
import { contactRoutes } from './contact';
import { inboxRoutes } from './inbox';
import { sendingJobs } from './send-queue';
import { migrations } from './tables';
import { undeliveredRoutes } from './undelivered';

export default definePlugin({
  name: 'messages',
  migrations,
  routes: [...inboxRoutes, ...contactRoutes, ...undeliveredRoutes],
  jobs: [...sendingJobs, mailAlerts],
});
