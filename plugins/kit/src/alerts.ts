import type { Alert } from '@porunai/domain/api/shop/panel';
import { now } from './clock';
import { tableOf, type StoredTime } from './db/database';
import { host } from './host';
import type { Job } from './jobs/scheduler';

/** Something that the owner should hear of. While one with its code lasts, raising it again says nothing new. */
export interface RaisedAlert {
  code: string;
  message: string;
  endsAt: Date;
}

interface AlertRow {
  code: string;
  message: string;
  ends_at: StoredTime;
  is_mailed: boolean | number;
  is_dismissed: boolean | number;
}

const alerts = tableOf<AlertRow>('kit_alerts');
const unsaved = new Map<string, RaisedAlert>();

/** It is stored a moment later, since the refusal that raises it usually rolls its transaction back. */
export function raiseAlert(alert: RaisedAlert): void {
  if (!unsaved.has(alert.code)) unsaved.set(alert.code, alert);
}

async function saveAlerts(): Promise<void> {
  for (const { code, message, endsAt } of [...unsaved.values()]) {
    const saved = await alerts()
      .insert({ code, message, ends_at: endsAt, is_mailed: false, is_dismissed: false })
      .onConflict('code')
      .merge()
      .where('kit_alerts.ends_at', '<=', now())
      .returning('code');
    unsaved.delete(code);
    if (saved.length > 0) host().log.warn(message);
  }
}

export async function openAlerts(): Promise<Alert[]> {
  const latest = [...unsaved.values()];
  const rows = await alerts().where('ends_at', '>', now()).orderBy('code');
  const fresh = latest.filter(({ code, endsAt }) => endsAt > now() && !rows.some((row) => row.code === code));
  const open = [...rows.filter((row) => !row.is_dismissed), ...fresh];
  return open.map(({ code, message }) => ({ code, message, canDismiss: true }));
}

export async function dismissAlert(code: string): Promise<void> {
  await saveAlerts();
  await alerts().where({ code }).update({ is_dismissed: true });
}

/** Its cause is gone. If that comes back, it is a new alert. */
export async function endAlert(code: string): Promise<void> {
  unsaved.delete(code);
  await alerts().where({ code }).delete();
}

export async function hasUnmailedAlerts(): Promise<boolean> {
  return Boolean(await alerts().where({ is_mailed: false }).first('code'));
}

/** Gives each alert's message to one process only. Call it in the transaction that queues the mail. */
export async function claimUnmailedAlerts(): Promise<string[]> {
  const rows = await alerts().where({ is_mailed: false }).update({ is_mailed: true }).returning('message');
  return rows.map(({ message }) => message);
}

export const alertJobs: Job[] = [
  { name: 'Saving alerts', everySeconds: 1, run: saveAlerts },
  {
    name: 'Pruning alerts',
    everySeconds: 3600,
    run: async () => alerts().where('ends_at', '<', now()).delete(),
  },
];
