import { claimUnmailedAlerts, hasUnmailedAlerts } from '@porunai/kit/alerts';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { inTransaction } from '@porunai/kit/db/database';
import { fullDiskMessage } from '@porunai/kit/disk/full-disk';
import { host } from '@porunai/kit/host';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { queueMessages } from '../outbox';
import { failureOf, sendMail } from '../providers/smtp';

const RETRY_SECONDS = 60;
/** A disk that is nearly full may fill and clear many times in a row. */
const QUIET_SECONDS = 3600;

function mailOf(messages: string[]): { to: string; subject: string; text: string } {
  const { adminEmail, publicUrl } = environment();
  return {
    to: adminEmail,
    subject: `${settings().shopName} needs your attention`,
    text: [...messages, `${publicUrl}/admin`].join('\n\n'),
  };
}

async function mailNewAlerts(): Promise<void> {
  const messages = await claimUnmailedAlerts();
  if (messages.length === 0) return;
  await queueMessages({ channel: 'mail', kind: 'admin-alert', ...mailOf(messages) });
}

let isFullDiskMailed = false;
let quietUntil = new Date(0);

/** The outbox can't be written then, so this goes straight to the mail server. */
async function mailFullDisk(): Promise<void> {
  const [message, { smtp }] = [fullDiskMessage(), environment()];
  if (!message) isFullDiskMailed = false;
  if (!message || !smtp || isFullDiskMailed || now() < quietUntil) return;
  [isFullDiskMailed, quietUntil] = [true, secondsFromNow(QUIET_SECONDS)];
  try {
    await sendMail(smtp, { ...mailOf([message]), replyTo: undefined });
  } catch (error) {
    [isFullDiskMailed, quietUntil] = [false, secondsFromNow(RETRY_SECONDS)];
    host().log.error(`The mail about the full disk was not sent: ${failureOf(error).reason}`);
  }
}

export const mailAlerts: Job = {
  name: 'Mailing alerts',
  everySeconds: 2,
  async run() {
    await mailFullDisk();
    if (await hasUnmailedAlerts()) await inTransaction(mailNewAlerts);
  },
};
