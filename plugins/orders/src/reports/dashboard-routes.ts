import { hasStaff } from '@porunai/accounts/service';
import { catalogueCounts, lowPacks } from '@porunai/catalogue/service';
import { can } from '@porunai/domain/staff/roles';
import { settings } from '@porunai/kit/config/settings';
import { backupFailure } from '@porunai/kit/jobs/backup-record';
import { route, type Route } from '@porunai/kit/http/routes';
import { countUndelivered, countUnread } from '@porunai/messages/service';
import { countOpenIssues } from '@porunai/payments/service';
import { countBookingsToCheck, courierName } from '@porunai/shipping/service';
import { ordersToCheck } from '../freshness/warnings';
import { alerts } from './alerts';
import { recentSales } from './sales';
import { countOverdue } from '../queries/balances';
import { waitingOrders } from '../queries/summary';
import { orders } from '../tables';
import { serveOrders } from '../queries/views';

// The panel's home gathers from several plugins, and this is the one that may see them all.

const LATEST_ORDERS = 5;

export const panelRoutes: Route[] = [
  route('GET /api/admin/to-do', async ({ caller }) => ({
    role: caller.role,
    ...(await waitingOrders()),
    moneyToCheck: can(caller, 'reports.read') ? await countOpenIssues() : 0,
    alerts: can(caller, 'settings.manage') ? await alerts() : [],
    overdue: can(caller, 'orders.readAmounts') ? await countOverdue() : 0,
    lowStock: can(caller, 'stock.manage') ? lowPacks().length : 0,
    unreadMessages: can(caller, 'customers.manage') ? await countUnread() : 0,
    undelivered: can(caller, 'customers.manage') ? await countUndelivered() : 0,
    courier: courierName(),
    bookingsToCheck: can(caller, 'orders.ship') ? await countBookingsToCheck() : 0,
    hasTableAndCounter: settings().showTableAndCounter || (await hasStaff()),
    backupFailure: can(caller, 'settings.manage') ? backupFailure() : undefined,
  })),

  route('GET /api/admin/home', async ({ caller }) => {
    const [sales, toCheck] = await Promise.all([recentSales(), ordersToCheck()]);
    return {
      catalogue: await catalogueCounts(),
      ...sales,
      latestOrders: await serveOrders(await orders().orderBy('serial', 'desc').limit(LATEST_ORDERS), caller),
      ordersToCheck: toCheck,
    };
  }),
];
