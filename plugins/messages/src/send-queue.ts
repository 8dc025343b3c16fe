import { daysAgo } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { dueIn, sendAll, type Failure, type Queue } from '@porunai/kit/jobs/queue';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { expectsReports, matchingReport } from './delivery-reports';
import { decrypt } from './encryption';
import { templateIdOf, type OrderSms } from './order-sms';
import { sendSms } from './providers/msg91';
import { failureOf, sendMail } from './providers/smtp';
import { isStaleCode, PHONE_CODE } from './stale-codes';
import { outbox, smsReports, type OutboxRow } from './tables';
import { whatsAppQueue } from './whatsapp/send-news';

const KEEP_DAYS = 30;
/** These keep their text when they are given up, for the admin to try again. Any other may hold a way to sign in. */
const KEEPS_TEXT = /^(order-|admin-|contact$|back-in-stock$)/;
/** What can wait its turn. The rest is a link that someone is waiting for, or an alert. */
const IS_NEWS =
  "(kind like 'order-%' or kind like 'admin-%' or kind in ('contact', 'back-in-stock')) and kind <> 'admin-alert'";

const NOT_SET_UP: Failure = { reason: 'no longer set up', isFinal: false };
const SENT = { status: 'sent', text: '', due_at: null } as const;

async function sendQueuedMail({
  id,
  recipient: to,
  reply_to,
  subject,
  text,
}: OutboxRow): Promise<Failure | null> {
  const { smtp } = environment();
  if (!smtp) return NOT_SET_UP;
  try {
    await sendMail(smtp, { to, replyTo: reply_to ?? undefined, subject, text: decrypt(text) });
  } catch (error) {
    return failureOf(error);
  }
  await outbox().where({ id }).update(SENT);
  return null;
}

function smsIn(text: string): OrderSms | undefined {
  try {
    return JSON.parse(decrypt(text)) as OrderSms;
  } catch {
    return undefined;
  }
}

async function sendQueuedSms(row: OutboxRow): Promise<Failure | null> {
  const { id, kind, recipient: to, text } = row;
  if (isStaleCode(row)) return { reason: 'too late', isFinal: true };
  const { msg91 } = environment();
  if (!msg91) return NOT_SET_UP;
  const sms = smsIn(text);
  if (!sms) return { reason: 'unknown cause', isFinal: false };
  const template = templateIdOf(sms);
  if (!template) return { reason: `no template ${sms.template}`, isFinal: true };
  const result = await sendSms(msg91, { to, template, variables: sms.variables });
  if (result.outcome !== 'sent') return { reason: result.reason, isFinal: kind === PHONE_CODE };

  const request_id = expectsReports() && result.requestId;
  const stored = (): ReturnType<typeof outbox> => outbox().where({ id });
  // Its text stays until it is reported as delivered, so that the admin can send a failed one again.
  if (request_id)
    await matchingReport(request_id, async () =>
      stored().update({ ...SENT, ...(kind !== PHONE_CODE && { text }), request_id }),
    );
  else await stored().update(SENT);
  return null;
}

const queue: Queue<OutboxRow> = {
  table: outbox,
  dueAt: 'due_at',
  failure: 'failure',
  batchSize: 4,
  claimSeconds: 180,
  retryAfterSeconds: [30, 120, 600, 3600, 6 * 3600, 16 * 3600],
  describe: ({ id, channel, kind }) => `Message ${id} (${channel}, ${kind})`,
  send: (row) => (row.channel === 'mail' ? sendQueuedMail(row) : sendQueuedSms(row)),
  async giveUp({ id, kind, text }, { reason }) {
    await outbox()
      .where({ id })
      .update({ status: 'failed', failure: reason, due_at: null, text: KEEPS_TEXT.test(kind) ? text : '' });
  },
};

/** Each job has its own connections and waits for no other, so one that hangs or has a backlog holds up only itself. */
function sendingJob(name: string, condition: string, own = queue): Job {
  return {
    name,
    everySeconds: 0.5,
    async run(): Promise<void> {
      const { smtp, msg91, whatsapp, rateLimits } = environment();
      if (!smtp && !msg91 && !whatsapp) return;
      const [due, restore] = [dueIn(own).whereRaw(condition), unconfirmedRestore()];
      if (rateLimits) void due.whereNull('origin');
      if (restore) void due.where('created_at', '>=', restore.restoredAt).where({ is_held: false });
      await sendAll(own, await due);
    },
  };
}

export const sendingJobs: Job[] = [
  sendingJob('Sending sign-in links and alerts', `channel = 'mail' and not (${IS_NEWS})`),
  sendingJob('Sending news by mail', `channel = 'mail' and ${IS_NEWS}`),
  sendingJob('Sending SMS', `channel = 'sms' and kind <> '${PHONE_CODE}'`),
  sendingJob('Sending codes in place of WhatsApp', `channel = 'sms' and kind = '${PHONE_CODE}'`),
  sendingJob('Sending WhatsApp messages', "channel = 'whatsapp'", { ...queue, ...whatsAppQueue }),
  {
    name: 'Pruning the outbox',
    everySeconds: 3600,
    async run(): Promise<void> {
      const oldest = daysAgo(KEEP_DAYS);
      await outbox().where('created_at', '<', oldest).delete();
      await smsReports().where('created_at', '<', oldest).delete();
    },
  },
];
