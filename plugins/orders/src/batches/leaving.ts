import { indiaDay } from '@porunai/domain/delivery/calendar';
import { now } from '@porunai/kit/clock';
import { insertAll } from '@porunai/kit/db/inserts';
import { ApiError } from '@porunai/kit/http/errors';
import { assertCan } from '@porunai/kit/http/permissions';
import type { Packing } from '../fulfilment/label-content';
import { recordHistory, type Actor } from '../lifecycle/history';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { workingDayOf } from '../placing/dispatch-days';
import { orders } from '../tables';
import {
  batchesFor,
  batchesToSend,
  byBatch,
  mayNotLeave,
  oldAmong,
  warningOf,
  type Days,
  type OldPacks,
} from './old-packs';
import { isOut, loadBatches, portionsOf, type LineBatches } from './packs-to-send';
import { replaceUnpacked } from './replace-packs';
import { parcelBatches } from './tables';

// An order may leave long after it took its batches, so they are judged again as each parcel is packed, booked or shipped.

function refuseAny([first]: OldPacks[]): void {
  if (first) throw new ApiError(409, first.code, warningOf(first).message);
}

async function barredFrom(loaded: LoadedOrder, parcels: Packing[], days?: Days): Promise<OldPacks[]> {
  return oldAmong(loaded, await batchesFor(loaded, parcels), days).filter(mayNotLeave);
}

/** Before work begins on parcels that are still in the shop. */
export async function refreshBatches(
  locked: LoadedOrder,
  parcels: Packing[],
  actor: Actor,
  days?: Days,
): Promise<void> {
  await replaceUnpacked(locked, await barredFrom(locked, parcels, days), actor, days);
}

/** Before they are booked with a courier, or count as packed. */
export async function assertFitToLeave(locked: LoadedOrder, parcels: Packing[], days?: Days): Promise<void> {
  refuseAny(await barredFrom(locked, parcels, days));
}

/** The owner's word that the order's old batches may leave. It lapses, since they only grow older. */
export async function sendAnyway(locked: LoadedOrder, actor: Actor): Promise<LoadedOrder> {
  assertCan(actor.caller, 'orders.manage');
  const { order } = locked;
  const waived_until = workingDayOf(order.dispatch_date);
  const old = oldAmong(locked, batchesToSend(await loadBatches(locked))).filter(
    ({ batch }) => !batch.isRecalled,
  );
  await orders().where({ id: order.id }).update({ waived_until });
  const codes = [...new Set(old.map(({ batch }) => batch.code))].join(', ');
  if (codes) await recordHistory(order, actor, 'batch_allowed', codes);
  return { ...locked, order: { ...order, waived_until } };
}

/** What the parcels that staff are shipping take. It is refused unless it is fit, or can be swapped for what is. */
async function checkedBatches(
  before: LoadedOrder,
  after: LoadedOrder,
  ids: Set<string>,
  actor: Actor,
): Promise<LineBatches[]> {
  const today = indiaDay(now());
  const parcels = after.state.parcels.filter(({ id, status }) => ids.has(id) && status !== 'packed');
  const isDelivered = parcels.every(({ status }) => status === 'delivered');
  const days = { leavesOn: today, ...(isDelivered && { arrivesOn: today }) };
  const leaving = new Set(parcels.map(({ id }) => id));
  const all = await loadBatches(after, ids);
  const packs = all.flatMap((own) =>
    [...own.sent].flatMap(([id, sent]) => (leaving.has(id) ? byBatch(own, sent) : [])),
  );
  const barred = oldAmong(after, packs, days).filter(mayNotLeave);
  if (barred.length === 0) return all;

  // What is marked as delivered to an address went out earlier, with the packs that it had.
  if (isDelivered && !after.order.is_collected) refuseAny(barred);
  // All of those lines' old packs, or the ones that stay would move to the front of the parcel.
  const lineIds = new Set(barred.map(({ line }) => line.id));
  const held = batchesToSend(await loadBatches(before)).filter(({ line }) => lineIds.has(line.id));
  if (!(await replaceUnpacked(before, oldAmong(before, held, days).filter(mayNotLeave), actor, days)))
    refuseAny(barred);
  return loadBatches(after, ids);
}

/** Every way of sending passes here, after its stock has moved. It reads nothing unless a parcel leaves or is moved back. */
export async function recordParcelBatches(
  before: LoadedOrder,
  after: LoadedOrder,
  actor: Actor,
): Promise<void> {
  const order_id = after.order.id;
  const positionOf = (id: string): number => shipmentRowOf(after, id)?.position ?? 0;
  const wasOut = new Set(before.state.parcels.filter(isOut).map(({ id }) => id));
  const movedBack = after.state.parcels.filter((one) => wasOut.has(one.id) && !isOut(one) && !one.decision);
  if (movedBack.length > 0)
    await parcelBatches()
      .where({ order_id })
      .whereIn(
        'shipment',
        movedBack.map(({ id }) => positionOf(id)),
      )
      .delete();

  const ids = new Set(
    after.state.parcels.filter((one) => isOut(one) && !wasOut.has(one.id)).map(({ id }) => id),
  );
  if (ids.size === 0) return;
  // A courier's news that it has a parcel is a fact, which the recall's list must show.
  const all =
    actor.role === 'system' ? await loadBatches(after, ids) : await checkedBatches(before, after, ids, actor);
  const rows = all.flatMap(({ line, pack: { sku }, sent }) =>
    [...sent].flatMap(([id, packs]) => {
      if (!ids.has(id) || packs.every(({ batch }) => !batch)) return [];
      const place = { order_id, shipment: positionOf(id), line: lineRowOf(after, line.id).position, sku };
      return portionsOf(packs).map(({ code, quantity }) => ({ ...place, batch: code, quantity }));
    }),
  );
  await insertAll(parcelBatches, rows);
}
