import { forUpdate, inTransaction } from '@porunai/kit/db/database';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { decrypt } from '../encryption';
import { queueMessages, type Message } from '../outbox';
import { isStaleCode } from '../stale-codes';
import { outbox, type OutboxRow } from '../tables';
import { heedFailure } from './failures';

/** Nothing, too, if it was sealed with a secret that the shop no longer has. */
function fallbackOf(row: OutboxRow): Message | undefined {
  if (!row.fallback || isStaleCode(row)) return undefined;
  const restore = unconfirmedRestore();
  const isHeld = restore && new Date(row.created_at) < restore.restoredAt;
  try {
    return { ...(JSON.parse(decrypt(row.fallback)) as Message), ...(isHeld && { isHeld }) };
  } catch {
    return undefined;
  }
}

/**
 * Ends a WhatsApp message that failed, and queues its mail or SMS. With neither, it is listed as undelivered. The row
 * is locked and leaves these statuses for good, so this happens once, however many reports and servers there are.
 */
export function fallBack(
  id: number,
  reason: string,
  from: OutboxRow['status'][] = ['inbox', 'queued', 'sent'],
): Promise<void> {
  return inTransaction(async () => {
    const row = await forUpdate(outbox().where({ id }).whereIn('status', from)).first();
    if (!row) return;
    await heedFailure(row.recipient, reason);
    const fallback = fallbackOf(row);
    const outcome: Partial<OutboxRow> = fallback
      ? { status: 'replaced', failure: null, text: '' }
      : { status: 'failed', failure: reason, text: row.status === 'inbox' ? '' : row.text };
    await outbox()
      .where({ id })
      .update({ ...outcome, fallback: null, due_at: null, link: null, origin: null, buyer: null });
    if (fallback) await queueMessages(fallback);
  });
}
