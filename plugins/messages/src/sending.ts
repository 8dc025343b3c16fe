import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/environment';
import { host } from '@porunai/kit/host';
import type { Job } from '@porunai/kit/jobs';
import type { Smtp } from '@porunai/kit/outside-services';
import { unseal } from './seal';
import { failureOf, sendMail } from './smtp';
import { outbox, type OutboxRow } from './tables';

const RETRY_AFTER_SECONDS = [30, 120, 600, 3600, 6 * 3600, 16 * 3600];
/** If a process dies while sending, another takes the message over after this long. */
const CLAIM_SECONDS = 180;
const AT_ONCE = 4;
const KEEP_DAYS = 30;

async function send(smtp: Smtp, { id, tries, ...row }: OutboxRow): Promise<void> {
  const isClaimed = await outbox()
    .where({ id, tries, status: 'queued' })
    .update({ tries: tries + 1, due_at: secondsFromNow(CLAIM_SECONDS) });
  if (!isClaimed) return;

  let outcome: Partial<OutboxRow> = { status: 'sent', text: '', due_at: null };
  try {
    const { recipient: to, reply_to: replyTo, subject } = row;
    await sendMail(smtp, { to, replyTo: replyTo ?? undefined, subject, text: unseal(row.text) });
  } catch (error) {
    const { reason, isFinal } = failureOf(error);
    const wait = isFinal ? undefined : RETRY_AFTER_SECONDS[tries];
    outcome = wait ? { due_at: secondsFromNow(wait) } : { ...outcome, status: 'failed' };
    const next = wait ? `It is tried again in ${wait} s` : 'It is given up';
    host().log.error(`Mail ${id} (${row.kind}) was not sent: ${reason}. ${next}.`);
  }
  await outbox().where({ id }).update(outcome);
}

export const sendingJobs: Job[] = [
  {
    name: 'Sending mail',
    everySeconds: 0.5,
    async run() {
      const { smtp } = environment();
      if (!smtp) return;
      const due = await outbox().where('due_at', '<=', now()).orderBy('due_at').limit(AT_ONCE);
      await Promise.all(due.map((row) => send(smtp, row)));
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
