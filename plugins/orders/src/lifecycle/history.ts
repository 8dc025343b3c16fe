import { now } from '@porunai/kit/clock';
import { insertAll } from '@porunai/kit/db/inserts';
import { staffNameOf } from '@porunai/kit/http/permissions';
import type { Caller } from '@porunai/kit/http/routes';
import { history, type NewHistoryRow, type HistoryRow, type OrderRow } from '../tables';

export interface Actor {
  /** `admin` stands for the staff too. */
  role: HistoryRow['actor_role'];
  id: string | null;
  /** For the admin and the staff: their name, and what they may do. */
  caller?: Caller;
}

export const SYSTEM: Actor = { role: 'system', id: null };
export const GUEST: Actor = { role: 'shopper', id: null };

export function asStaff(caller: Caller): Actor {
  return { role: 'admin', id: caller.id, caller };
}

export function asShopper({ id }: { id: string }): Actor {
  return { role: 'shopper', id };
}

/** Who did what. `order` is the order as the event left it. */
export function historyEntry(
  order: Pick<OrderRow, 'id' | 'status' | 'payment_status'>,
  actor: Actor,
  event: HistoryRow['event'],
  note?: string,
): NewHistoryRow {
  return {
    order_id: order.id,
    actor_role: actor.role,
    actor_id: actor.id,
    actor_name: staffNameOf(actor.caller),
    event,
    status: order.status,
    payment_status: order.payment_status,
    note: note ?? null,
    created_at: now(),
  };
}

export async function saveHistory(entries: NewHistoryRow[]): Promise<void> {
  await insertAll(history, entries);
}

export function recordHistory(...entry: Parameters<typeof historyEntry>): Promise<void> {
  return saveHistory([historyEntry(...entry)]);
}
