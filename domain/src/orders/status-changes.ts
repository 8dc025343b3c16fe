import { isWhollyRefunded } from './balance';
import { shipParcel } from './parcels';
import type { OrderState, Parcel } from './state';
import type { OrderStatus, ParcelStatus } from './statuses';
import { withParcel, type Refusal, type Step } from './step';
import { openParcels, sentParcels, unitsToSend, unrefunded } from './units';

// The admin may set any status. Since a status follows from the parcels, this moves the parcels to suit it.

function withStatus(order: OrderState, parcels: Parcel[], status: ParcelStatus): OrderState {
  const ids = new Set(parcels.map(({ id }) => id));
  return { ...order, parcels: order.parcels.map((one) => (ids.has(one.id) ? { ...one, status } : one)) };
}

/** Back to Processing undoes the last parcel, or those that were `markedLast`. Back to Pending undoes all. */
function moveBack(
  order: OrderState,
  status: 'pending' | 'processing',
  markedLast?: string[],
): Step | Refusal {
  const sent = sentParcels(order);
  const out = unitsToSend(order).length > 0 ? [] : sent.filter(({ lines }) => lines.some(unrefunded));
  const last = markedLast ? out.filter(({ id }) => markedLast.includes(id)) : out.slice(-1);
  const state = withStatus({ ...order, status }, status === 'pending' ? sent : last, 'packed');
  if (unitsToSend(state).length > 0) return { state };
  return { refusal: out.length > 0 ? 'recipient.withCourier' : 'order.nothingLeft' };
}

function moveOn(
  order: OrderState,
  status: 'shipped' | 'delivered',
  isReopening: boolean,
  markedLast?: string[],
): Step | Refusal {
  const units = unitsToSend(order);
  const shipped = units.length > 0 ? shipParcel(order, units) : { state: order };
  if ('refusal' in shipped) return shipped;
  const sent = sentParcels(shipped.state);
  if (status === 'delivered')
    return { state: withStatus(shipped.state, sent, status), notifications: [{ kind: status }] };
  if (units.length > 0) return shipped;
  // Undoing a slip, such as delivered back to shipped, is nothing to tell the buyer.
  const last = sent.findLast((parcel) => parcel.status === 'shipped') ?? sent.at(-1);
  const undone = sent.filter((one) =>
    markedLast && last?.status === 'delivered' ? markedLast.includes(one.id) : one === last,
  );
  if (last && undone.length === 0) return { refusal: 'recipient.withCourier' };
  return {
    state: withStatus(order, undone, status),
    notifications: isReopening ? [{ kind: status, parcelId: last?.id }] : [],
  };
}

/** Cancelling leaves the money owed but unsent, so that a slip of the hand can be undone. */
export function setStatus(order: OrderState, status: OrderStatus, markedLast?: string[]): Step | Refusal {
  if (status === order.status) return { state: order };
  const isReopening = order.status === 'cancelled';
  if (isReopening && isWhollyRefunded(order)) return { refusal: 'order.refunded' };
  if (order.isClosed) return { refusal: 'order.closed' };
  // An only parcel that is delivered after all needs no decision. Any other way on must say what becomes of the goods.
  const open = openParcels(order);
  if (open.some(({ outcome }) => outcome) && (status !== 'delivered' || open.length > 1))
    return { refusal: 'parcel.undecided' };
  if (status === 'cancelled') return { state: { ...order, status } };

  const standing = open.reduce((next, { id }) => withParcel(next, id, { outcome: null }), {
    ...order,
    status: 'processing' as OrderStatus,
    hasExpired: false,
    keepsRest: false,
  });
  if (status === 'shipped' || status === 'delivered')
    return moveOn(standing, status, isReopening, markedLast);
  const step = moveBack(standing, status, markedLast);
  return isReopening && 'state' in step ? { ...step, notifications: [{ kind: 'reopened' }] } : step;
}
