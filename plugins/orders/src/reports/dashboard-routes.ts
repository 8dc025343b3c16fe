import { catalogueCounts, lowPacks } from '@porunai/catalogue/service';
import { backupFailure } from '@porunai/kit/jobs/backup-record';
import { route, type Route } from '@porunai/kit/http/routes';
import { countUndelivered, countUnread } from '@porunai/messages/service';
import { countOpenIssues } from '@porunai/payments/service';
import { alerts } from './alerts';
import { recentSales } from './sales';
import { countOverdue } from '../queries/balances';
import { waitingOrders } from '../queries/summary';
import { orders } from '../tables';
import { serveOrders } from '../queries/views';

// The panel's home gathers from several plugins, and this is the one that may see them all.

const LATEST_ORDERS = 5;

export const panelRoutes: Route[] = [
  route('GET /api/admin/to-do', async () => ({
    ...(await waitingOrders()),
    moneyToCheck: await countOpenIssues(),
    alerts: await alerts(),
    overdue: await countOverdue(),
    lowStock: lowPacks().length,
    unreadMessages: await countUnread(),
    undelivered: await countUndelivered(),
    backupFailure: backupFailure(),
  })),

  route('GET /api/admin/home', async () => ({
    catalogue: await catalogueCounts(),
    ...(await recentSales()),
    latestOrders: await serveOrders(await orders().orderBy('serial', 'desc').limit(LATEST_ORDERS)),
  })),
];
