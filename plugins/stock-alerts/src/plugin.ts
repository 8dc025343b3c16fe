import { registerPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { alertsOf, eraseAlertsTo } from './alerts';
import { pruningAlerts } from './limits';
import { routes } from './routes';
import { sendingAlerts } from './sending';
import { migrations } from './tables';

export default definePlugin({
  name: 'stock-alerts',
  migrations,
  routes,
  jobs: [sendingAlerts, pruningAlerts],
  start: () => registerPersonalData({ name: 'stockAlerts', read: alertsOf, eraseContact: eraseAlertsTo }),
});
