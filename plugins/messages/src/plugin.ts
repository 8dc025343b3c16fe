import { definePlugin } from '@porunai/kit/define-plugin';
import { host } from '@porunai/kit/host';
import { mailAlerts } from './mail/alerts';
import { contactRoutes } from './contact';
import { reportRoutes } from './delivery-reports';
import { inboxRoutes } from './inbox';
import { countingMessages } from './limits';
import { tryMailLogin } from './mail/login';
import { templateWarning } from './order-sms';
import { sendingJobs } from './send-queue';
import { migrations } from './tables';
import { undeliveredRoutes } from './undelivered';
import { stopRestoredConsents } from './whatsapp/consents';
import { missingReports } from './whatsapp/reports';
import { whatsAppRoutes } from './whatsapp/webhook';

export default definePlugin({
  name: 'messages',
  migrations,
  routes: [...inboxRoutes, ...contactRoutes, ...undeliveredRoutes, ...reportRoutes, ...whatsAppRoutes],
  jobs: [countingMessages, ...sendingJobs, missingReports, mailAlerts, tryMailLogin],
  async start() {
    await stopRestoredConsents();
    const warning = templateWarning();
    if (warning) host().log.warn(warning);
  },
});
