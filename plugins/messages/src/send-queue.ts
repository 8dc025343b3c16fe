import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { sendSms } from './providers/msg91';
import { decrypt } from './encryption';
import { failureOf, sendMail, type Failure } from './providers/smtp';
import { outbox, type OutboxRow } from './tables';

const RETRY_AFTER_SECONDS = [30, 120, 600, 3600, 6 * 3600, 16 * 3600];
/** If a process dies while sending, another takes the message over after this long. */
const CLAIM_SECONDS = 180;
const AT_ONCE = 4;
const KEEP_DAYS = 30;
/** These keep their text when they are given up, for the admin to try again. Any other may hold a way to sign in. */
const NEWS = /^(order-|admin-|contact$)/;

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

async function send(row: OutboxRow): Promise<void> {
  const { id, tries } = row;
  const isClaimed = await outbox()
    .where({ id, tries, status: 'queued' })
    .update({ tries: tries + 1, failure: null, due_at: secondsFromNow(CLAIM_SECONDS) });
  if (!isClaimed) return;

  let outcome: Partial<OutboxRow> = { status: 'sent', text: '', due_at: null };
  const failure = await deliver(row).catch(failureOf);
  if (failure) {
    const { reason, isFinal } = failure;
    const wait = isFinal ? undefined : RETRY_AFTER_SECONDS[tries];
    outcome = wait
      ? { failure: reason, due_at: secondsFromNow(wait) }
      : { failure: reason, due_at: null, status: 'failed', text: NEWS.test(row.kind) ? row.text : '' };
    const next = wait ? `It is tried again in ${wait} s` : 'It is given up';
    host().log.error(`Message ${id} (${row.channel}, ${row.kind}) was not sent: ${reason}. ${next}.`);
  }
  await outbox().where({ id }).update(outcome);
}

export const sendingJobs: Job[] = [
  {
    name: 'Sending messages',
    everySeconds: 0.5,
    async run(): Promise<void> {
      const { smtp, msg91 } = environment();
      if (!smtp && !msg91) return;
      const due = await outbox().where('due_at', '<=', now()).orderBy('due_at').limit(AT_ONCE);
      await Promise.all(due.map(send));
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
