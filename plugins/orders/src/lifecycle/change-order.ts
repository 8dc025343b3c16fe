import { amountAskedOf, isHeld } from '@porunai/domain/orders/balance';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { forUpdateSql, inTransaction, runSql } from '@porunai/kit/db/database';
import { askFor, switchToCashOnDelivery, termsOf } from '@porunai/payments/service';
import { cancelOutdatedBookings } from '../booking/outdated-bookings';
import { isLabelStale } from '../fulfilment/label-content';
import { issueDueDocuments } from '../invoicing/issue-documents';
import { updateClaims } from '../packing-table/follow-order';
import { orderNotFound } from '../queries/orders';
import { searchTextFor } from '../queries/search-text';
import { eraseFinishedRecipients } from '../recipients/erasure';
import { searchableRecipients } from '../recipients/search';
import { noteCorrectedSale } from '../reports/books/sale-facts';
import type { OrderRow } from '../tables';
import { isRepeat, type KeyedRequest } from './idempotency';
import { giveWayIfLarge } from './large-orders';
import { loadOrder, type LoadedOrder } from './load';
import { withState } from './rows';
import { saveOrder } from './save';
import { isCashWithCourier } from './summary';

// Every change to a placed order comes through here: under its lock, in one transaction.

export async function lockOrder(id: string): Promise<LoadedOrder> {
  const [order] = await runSql<OrderRow>(forUpdateSql('select * from orders where id = ?'), [id]);
  if (!order) throw orderNotFound();
  return loadOrder(order);
}

/** What the buyer is asked for follows the balance. That of a cancelled order stays, since it may have been paid unheard. */
async function askForBalance(loaded: LoadedOrder): Promise<void> {
  const { order, state, payments } = loaded;
  if (state.status === 'cancelled') return;
  const amount = amountAskedOf(state);
  if (amount !== payments.asked) await askFor(order.id, amount, state.isCashOnDelivery);
  if (amount > 0 && payments.provider !== 'cod' && isCashWithCourier(loaded))
    await switchToCashOnDelivery(order.id);
}

function finishedAt(before: OrderRow, { status, finished_at }: OrderRow): OrderRow['finished_at'] {
  if (status === before.status) return finished_at;
  return status === 'delivered' || status === 'cancelled' ? now() : null;
}

function broughtUpToDate(before: LoadedOrder, stored: LoadedOrder): LoadedOrder {
  const { state, payments, shipments } = stored;
  const loaded = withState(stored, state);
  const { order } = loaded;
  // Cash on delivery stands until it is all paid, or a buyer who only tried to pay first would never be packed for.
  const staysCash = state.isCashOnDelivery && (state.paid === 0 || order.balance_due > 0);
  const follows = {
    hold_until: isHeld(state)
      ? (order.hold_until ?? secondsFromNow(termsOf(payments.provider).holdSeconds ?? 0))
      : null,
    finished_at: finishedAt(before.order, order),
    to_confirm: Boolean(payments.claim),
    payment_method: staysCash ? 'cod' : payments.method,
    label_is_stale: isLabelStale(before, loaded),
    is_changed: true,
    search_text: searchTextFor(order, ...shipments.map((row) => row.tracking_number).toReversed()),
  } as const;
  return { ...loaded, order: { ...order, ...follows }, recipients: searchableRecipients(loaded) };
}

/** Runs some work on an order, unless this request has done it before. Then it brings all that follows up to date. */
export function changeOrder(
  id: string,
  work: (locked: LoadedOrder) => Promise<unknown>,
  request?: KeyedRequest,
): Promise<OrderRow> {
  return inTransaction(async () => {
    const before = await lockOrder(id);
    if (await isRepeat(id, request)) return before.order;
    await giveWayIfLarge(before);
    await work(before);
    await giveWayIfLarge(before);
    const stored = await cancelOutdatedBookings(before, await lockOrder(id));
    await giveWayIfLarge(stored);
    const after = broughtUpToDate(before, stored);
    await saveOrder(stored, after);
    await noteCorrectedSale(before.order, after.order);
    if (after.recipients.some((row) => row.is_to_erase)) await eraseFinishedRecipients();
    await updateClaims(before, after);
    await askForBalance(after);
    await giveWayIfLarge(after);
    return issueDueDocuments(after);
  });
}
