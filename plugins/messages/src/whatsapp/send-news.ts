import { randomUUID } from 'node:crypto';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import type { Failure, Queue } from '@porunai/kit/jobs/queue';
import { matchingReport } from '../delivery-reports';
import { decrypt } from '../encryption';
import { sendTemplate, type TemplateMessage } from '../providers/whatsapp';
import { outbox, type OutboxRow } from '../tables';
import { hasConsent } from './consents';
import { isRateLimit, STOPPED } from './failures';
import { fallBack } from './fallback';
import { hasHeardReports } from './reports';

/** After an unclear answer. WhatsApp reports `sent` within seconds. */
const REPORT_WAIT_SECONDS = 30;

function messageIn(text: string): TemplateMessage | undefined {
  try {
    return JSON.parse(decrypt(text)) as TemplateMessage;
  } catch {
    return undefined;
  }
}

/** WhatsApp has no idempotency key, so only what it surely refused for the moment is tried there again. */
async function sendQueuedWhatsApp(row: OutboxRow): Promise<Failure | null> {
  const { id, recipient, order_number, text } = row;
  // The last try may have left: its answer was unclear, or its process died. No report has come of it.
  if (row.tag) return { reason: 'no answer', isFinal: true };
  const [{ whatsapp }, message] = [environment(), messageIn(text)];
  if (!whatsapp) return { reason: 'no longer set up', isFinal: true };
  if (!message) return { reason: 'unknown cause', isFinal: true };
  if (!(await hasConsent(order_number ?? '', recipient))) return fallBack(id, STOPPED).then(() => null);

  const tag = randomUUID();
  const queued = (): ReturnType<typeof outbox> => outbox().where({ id, status: 'queued' });
  await queued().update({ tag });
  const result = await sendTemplate(whatsapp, recipient, { ...message, tag });
  if (result.outcome === 'sent') {
    const request_id = result.requestId ?? '';
    await matchingReport(request_id, async () =>
      queued().update({ status: 'sent', due_at: null, request_id, unreported_since: now() }),
    );
  } else if (result.outcome === 'refused') {
    await queued().update({ tag: null });
    return { reason: result.reason, isFinal: !isRateLimit(result.reason) };
  } else if (await hasHeardReports()) await queued().update({ due_at: secondsFromNow(REPORT_WAIT_SECONDS) });
  else return { reason: result.reason, isFinal: true };
  return null;
}

/** Where its queue differs from that of mail and SMS. The waits are short, since another way is ready. */
export const whatsAppQueue: Pick<Queue<OutboxRow>, 'retryAfterSeconds' | 'send' | 'giveUp'> = {
  retryAfterSeconds: [10, 45],
  send: sendQueuedWhatsApp,
  // A report may have shown meanwhile that it left.
  giveUp: ({ id }, { reason }) => fallBack(id, reason, ['queued']),
};
