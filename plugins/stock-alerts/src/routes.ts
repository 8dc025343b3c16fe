import { findPackOnSale } from '@porunai/catalogue/service';
import { localPath } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { route, type Route } from '@porunai/kit/http/routes';
import {
  addAccountAlert,
  addGuestAlert,
  alertsOf,
  countWaiting,
  findAlert,
  ownDestination,
  withdrawAlert,
} from './alerts';
import { packPath } from './message';

export const routes: Route[] = [
  route('POST /api/stock-alerts', ({ input, address }) => addGuestAlert(input.sku, input.email, address)),

  route('GET /api/stock-alerts/:id', ({ input }) => findAlert(input.id)),

  route('DELETE /api/stock-alerts/:id', async ({ input }) => {
    await withdrawAlert(input.id);
    return { success: true, message: formatMessage('stockAlert.withdrawn') } as const;
  }),

  route('POST /api/account/stock-alerts', ({ input, caller, address }) =>
    addAccountAlert(input, caller, address),
  ),

  route('GET /api/account/stock-alerts', async ({ caller }) => {
    const own = await ownDestination(caller);
    const proved = own && !own.unproved_key ? [own.recipient] : [];
    return { alerts: await alertsOf(caller.id, proved), contact: own?.recipient ?? null };
  }),

  route('GET /api/admin/stock-alerts', async () => ({ packs: await countWaiting() })),

  route('GET /api/p', ({ input }) => {
    const pack = findPackOnSale({ sku: input.k });
    return { location: pack ? packPath(pack) : localPath('/shop') };
  }),
];
