import { secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { dueIn, sendAll, type Failure, type Queue } from '@porunai/kit/jobs/queue';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { sendSms } from './providers/msg91';
import { decrypt } from './encryption';
import { failureOf, sendMail } from './providers/smtp';
import { outbox, type OutboxRow } from './tables';

const KEEP_DAYS = 30;
/** These keep their text when they are given up, for the admin to try again. Any other may hold a way to sign in. */
const KEEPS_TEXT = /^(order-|admin-|contact$)/;

/** Gives what went wrong, if anything did. */
async function deliver({ channel, recipient: to, ...row }: OutboxRow): Promise<Failure | null> {
  const { smtp, msg91 } = environment();
  const text = decrypt(row.text);
  if (channel === 'mail' && smtp) {
    await sendMail(smtp, { to, replyTo: row.reply_to ?? undefined, subject: row.subject, text });
    return null;
  }
  const { language, ...variables } = channel === 'sms' ? JSON.parse(text) : { language: undefined };
  const template = language === 'ta' ? msg91?.tamil.order : msg91?.orderTemplate;
  if (channel === 'mail' || !msg91 || !template) return { reason: 'no longer set up', isFinal: false };
  const reason = await sendSms(msg91, { to, template, variables });
  return reason ? { reason, isFinal: false } : null;
}

const queue: Queue<OutboxRow> = {
  table: outbox,
  dueAt: 'due_at',
  failure: 'failure',
  batchSize: 4,
  claimSeconds: 180,
  retryAfterSeconds: [30, 120, 600, 3600, 6 * 3600, 16 * 3600],
  describe: ({ id, channel, kind }) => `Message ${id} (${channel}, ${kind})`,
  async send(row) {
    const failure = await deliver(row).catch(failureOf);
    if (!failure) await outbox().where({ id: row.id }).update({ status: 'sent', text: '', due_at: null });
    return failure;
  },
  async giveUp({ id, kind, text }, { reason }) {
    await outbox()
      .where({ id })
      .update({ status: 'failed', failure: reason, due_at: null, text: KEEPS_TEXT.test(kind) ? text : '' });
  },
};

export const sendingJobs: Job[] = [
  {
    name: 'Sending messages',
    everySeconds: 0.5,
    async run(): Promise<void> {
      const { smtp, msg91 } = environment();
      if (!smtp && !msg91) return;
      const [due, restore] = [dueIn(queue), unconfirmedRestore()];
      if (restore) void due.where('created_at', '>=', restore.restoredAt).where({ is_held: false });
      await sendAll(queue, await due);
    },
  },
  {
    name: 'Pruning the outbox',
    everySeconds: 3600,
    run: async () =>
      outbox()
        .where('created_at', '<', secondsFromNow(-KEEP_DAYS * 86_400))
        .delete(),
  },
];
