import { claimUnmailedAlerts, hasUnmailedAlerts } from '@porunai/kit/alerts';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { inTransaction } from '@porunai/kit/db/database';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { queueMessages } from './outbox';

async function mailNewAlerts(): Promise<void> {
  const messages = await claimUnmailedAlerts();
  if (messages.length === 0) return;
  const { adminEmail, publicUrl } = environment();
  await queueMessages({
    channel: 'mail',
    to: adminEmail,
    kind: 'admin-alert',
    subject: `${settings().shopName} needs your attention`,
    text: [...messages, `${publicUrl}/admin`].join('\n\n'),
  });
}

export const mailAlerts: Job = {
  name: 'Mailing alerts',
  everySeconds: 2,
  async run() {
    if (await hasUnmailedAlerts()) await inTransaction(mailNewAlerts);
  },
};
