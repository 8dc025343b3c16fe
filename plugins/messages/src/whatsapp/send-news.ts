import { environment } from '@porunai/kit/config/environment';
import type { Failure, Queue } from '@porunai/kit/jobs/queue';
import { matchingReport } from '../delivery-reports';
import { decrypt } from '../encryption';
import { sendTemplate, type TemplateMessage } from '../providers/whatsapp';
import { outbox, type OutboxRow } from '../tables';
import { hasConsent } from './consents';
import { isRateLimit, STOPPED } from './failures';
import { fallBack } from './fallback';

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
  const [{ whatsapp }, message] = [environment(), messageIn(text)];
  if (!whatsapp) return { reason: 'no longer set up', isFinal: true };
  if (!message) return { reason: 'unknown cause', isFinal: true };
  if (!(await hasConsent(order_number ?? '', recipient))) return fallBack(id, STOPPED).then(() => null);

  const result = await sendTemplate(whatsapp, recipient, message);
  if (result.outcome !== 'sent')
    return { reason: result.reason, isFinal: result.outcome === 'unknown' || !isRateLimit(result.reason) };
  const request_id = result.requestId ?? '';
  await matchingReport(request_id, async () =>
    outbox().where({ id, status: 'queued' }).update({ status: 'sent', due_at: null, request_id }),
  );
  return null;
}

/** Where its queue differs from that of mail and SMS. The waits are short, since another way is ready. */
export const whatsAppQueue: Pick<Queue<OutboxRow>, 'retryAfterSeconds' | 'send' | 'giveUp'> = {
  retryAfterSeconds: [10, 45],
  send: sendQueuedWhatsApp,
  giveUp: ({ id }, { reason }) => fallBack(id, reason),
};
