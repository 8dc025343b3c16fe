import type { Answer } from '@porunai/domain/api/contract';
import type { BulkResult } from '@porunai/domain/api/orders/fulfilment';
import type { OrderWarning } from '@porunai/domain/api/orders/order-parts/delivery';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { sentParcels, unitsToSend, type LineQuantity } from '@porunai/domain/orders/units';
import { now } from '@porunai/kit/clock';
import { isoTime, readInParts } from '@porunai/kit/db/database';
import { batchesToSend, oldAmong, warningOf } from '../batches/old-packs';
import { batchesOf, batchRecordsOf, type BatchRecords } from '../batches/packs-to-send';
import { lineRowOf, loadOrders, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { lineName } from '../queries/line-names';
import { byAddress } from '../recipients/parts';
import { history, orders } from '../tables';
import { lateArrivalOf, perishableInDepot } from './arrival';

// What staff should know of an order's food. Nothing is stored, so a warning goes when its cause does.

function aboutDepot(part: LoadedOrder, today: string): OrderWarning[] {
  const { order, state } = part;
  const warn = (key: 'fresh.depotIf' | 'fresh.depotNow', units: LineQuantity[]): OrderWarning[] => {
    const pack = perishableInDepot(
      order,
      units.map(({ lineId }) => lineRowOf(part, lineId)),
      today,
    );
    return pack ? [{ code: 'DEPOT', message: formatMessage(key, { name: lineName(pack) }) }] : [];
  };
  const leftToday = sentParcels(state).filter(({ id, status }) => {
    const time = shipmentRowOf(part, id)?.shipped_at;
    return status === 'shipped' && time && indiaDay(isoTime(time)) === today;
  });
  return [
    ...warn(
      'fresh.depotNow',
      leftToday.flatMap(({ lines }) => lines),
    ),
    ...warn('fresh.depotIf', unitsToSend(state)),
  ];
}

function aboutArrival(loaded: LoadedOrder): OrderWarning[] {
  const [day, wanted] = [lateArrivalOf(loaded), loaded.order.arrive_by];
  if (!day || !wanted) return [];
  const message = formatMessage('fresh.missed', { wanted: formatDay(wanted), day: formatDay(day) });
  return [{ code: 'ARRIVE_BY', message }];
}

function aboutOldPacks(loaded: LoadedOrder, records: BatchRecords): OrderWarning[] {
  return oldAmong(loaded, batchesToSend(batchesOf(loaded, records))).map(warningOf);
}

/** Many recipients may have the same trouble. */
function distinct(warnings: OrderWarning[]): OrderWarning[] {
  return [...new Map(warnings.map((one) => [one.message, one])).values()];
}

/** By the id of each of these orders that has any. One query, unless some hold batches. */
export async function warningsOf(all: LoadedOrder[]): Promise<Map<string, OrderWarning[]>> {
  const today = indiaDay(now());
  const open = all.filter(({ order }) => isInTheShop(order) || order.status === 'shipped');
  const records = await batchRecordsOf(open.map(({ order }) => order.id));
  const swaps =
    records.orderIds.length > 0
      ? await history().whereIn('order_id', records.orderIds).where({ event: 'batch', actor_role: 'system' })
      : [];
  const swapsToday = groupBy(
    swaps.filter(({ created_at }) => indiaDay(isoTime(created_at)) === today),
    (row) => row.order_id,
  );
  return new Map(
    open.flatMap((loaded) => {
      const warnings = [
        ...aboutOldPacks(loaded, records),
        ...(swapsToday.get(loaded.order.id) ?? []).map(
          ({ note }): OrderWarning => ({
            code: 'BATCH_CHANGED',
            message: formatMessage('batch.replaced', { note: note ?? '' }),
          }),
        ),
        ...byAddress(loaded).flatMap((part) => aboutDepot(part, today)),
        ...aboutArrival(loaded),
      ];
      return warnings.length > 0 ? [[loaded.order.id, distinct(warnings)]] : [];
    }),
  );
}

const OF_LEAVING: OrderWarning['code'][] = ['BATCH_CHANGED', 'DEPOT', 'ARRIVE_BY'];

/** Nobody looks at each of many orders, so the answer says what they would have seen on those that left. */
export async function withWarnings(result: BulkResult): Promise<BulkResult> {
  const ids = result.done.filter(({ status }) => status === 'shipped').map(({ _id }) => _id);
  const warnings = await readInParts(ids, async (some) => {
    const rows = await orders().whereIn('id', some).orderBy('serial');
    const byOrder = await warningsOf(await loadOrders(rows));
    return rows.flatMap(({ id, number }) =>
      (byOrder.get(id) ?? [])
        .filter(({ code }) => OF_LEAVING.includes(code))
        .map((warning) => ({ id, orderNumber: number, ...warning })),
    );
  });
  return warnings.length > 0 ? { ...result, warnings } : result;
}

const LISTED_ON_HOME = 20;

/** Only those that hold a batch, or were asked for by a day, are loaded. */
export async function ordersToCheck(): Promise<Answer<'GET /api/admin/home'>['ordersToCheck']> {
  const waiting = await orders().whereRaw('to_pack').orderBy('serial').pluck('id');
  const warned = await readInParts(waiting, async (some) => {
    const records = await batchRecordsOf(some);
    const held = [...records.byLine.values()].flat().filter(({ batch }) => batch);
    const withBatches = [...new Set(held.map(({ orderId }) => orderId))];
    const rows = await orders()
      .whereIn('id', some)
      .where((either) => either.whereIn('id', withBatches).orWhereNotNull('arrive_by'))
      .orderBy('serial');
    return (await loadOrders(rows)).flatMap((loaded) => {
      const warnings = distinct([...aboutOldPacks(loaded, records), ...aboutArrival(loaded)]);
      return warnings.length > 0 ? { _id: loaded.order.id, orderNumber: loaded.order.number, warnings } : [];
    });
  });
  return { orders: warned.slice(0, LISTED_ON_HOME), total: warned.length };
}
