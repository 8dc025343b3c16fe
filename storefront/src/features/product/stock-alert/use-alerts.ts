import type { StockAlert } from '@porunai/domain/api/customers/stock-alerts';
import useSWR from 'swr';
import { call, type CallError } from '../../../api/client';
import { authToken } from '../../../api/session';
import { stored } from '../../../browser/storage';

/** A guest's requests, whose ids are the only way to withdraw them. Phones are shared, so the address is not kept. */
const guestAlerts = stored('localStorage', 'stockAlerts', (text) =>
  (JSON.parse(text ?? '[]') as Alert[]).map(({ _id, sku }) => ({ _id, sku })),
);

type Alert = Pick<StockAlert, '_id' | 'sku'> & { to?: string };

interface Alerts {
  /** Undefined while they are loading. */
  alerts: Alert[] | undefined;
  /** Where the shop can write without asking for an address. */
  contact: string | null | undefined;
  error: CallError | undefined;
  reload(): unknown;
  ask(sku: string, email: string): Promise<void>;
  withdraw(sku: string): Promise<void>;
}

function keepGuestAlert(sku: string, _id?: string): void {
  const others = guestAlerts.get().filter((alert) => alert.sku !== sku);
  guestAlerts.set(JSON.stringify(_id ? [...others, { _id, sku }] : others));
}

/** It may have been sent since, and the pack sold out again. */
async function isWaiting({ _id: id, sku }: Alert): Promise<boolean> {
  const found = await call('GET /api/stock-alerts/:id', { id }).catch(unlessGone);
  if (!found) keepGuestAlert(sku);
  return Boolean(found);
}

function unlessGone(error: CallError): undefined {
  if (error.status !== 404) throw error;
}

async function load(skus: string[]): Promise<Pick<Alerts, 'alerts' | 'contact'>> {
  if (authToken.get()) return call('GET /api/account/stock-alerts', {});
  const alerts: Alert[] = [];
  for (const alert of guestAlerts.get())
    if (skus.includes(alert.sku) && (await isWaiting(alert))) alerts.push(alert);
  return { alerts, contact: null };
}

/** What this shopper waits for among some packs, with or without an account. */
export function useAlerts(skus: string[]): Alerts {
  const token = authToken.use();
  const { data, error, mutate } = useSWR(['stock alerts', skus, token], () => load(skus));
  return {
    alerts: data?.alerts,
    contact: data?.contact,
    error,
    reload: () => mutate(),
    async ask(sku, email) {
      const alert = await call(token ? 'POST /api/account/stock-alerts' : 'POST /api/stock-alerts', {
        sku,
        email,
      });
      if (!token) keepGuestAlert(sku, alert._id);
      await mutate(
        { contact: data?.contact, alerts: [...(data?.alerts ?? []), alert] },
        { revalidate: false },
      );
    },
    async withdraw(sku) {
      for (const { _id: id } of data?.alerts?.filter((alert) => alert.sku === sku) ?? [])
        await call('DELETE /api/stock-alerts/:id', { id }).catch(unlessGone);
      keepGuestAlert(sku);
      await mutate();
    },
  };
}
