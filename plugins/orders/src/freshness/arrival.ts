import { indiaDay } from '@porunai/domain/delivery/calendar';
import { arrivalAfter, type DaySpan } from '@porunai/domain/delivery/estimates';
import { areaOf, type Area } from '@porunai/domain/delivery/zones';
import type { Freshness } from '@porunai/domain/freshness/batches';
import { journeyFrom, wouldLieInDepot } from '@porunai/domain/freshness/shelf-life';
import { isInTheShop } from '@porunai/domain/orders/packing';
import type { Channel } from '@porunai/domain/orders/statuses';
import { settings } from '@porunai/kit/config/settings';
import { isoTime } from '@porunai/kit/db/database';
import { unboxed } from '../boxes/contents';
import type { LoadedOrder } from '../lifecycle/load';
import { workingDayOf } from '../placing/dispatch-days';
import { shipToOf } from '../placing/parties';
import type { LineRow, OrderRow } from '../tables';

export function areaOfOrder(order: OrderRow): Area {
  return order.farthest_zone ?? areaOf(shipToOf(order).to ?? order, settings().homeDistrict);
}

export function isOverCounter(channel: Channel | undefined, area: Area): boolean {
  return channel === 'counter' && area === 'collected';
}

/** One that is late, and still in the shop, leaves today at the soonest. */
export function leavingDayOf(order: OrderRow): string | null {
  return order.dispatch_date && isInTheShop(order) ? workingDayOf(order.dispatch_date) : order.dispatch_date;
}

/** From the day on which a parcel left. Unnamed, that is the latest once all has left, and until then the dispatch day counts. */
export function arrivalOf(
  {
    order,
    shipments,
    recipients = [],
  }: Pick<LoadedOrder, 'order' | 'shipments'> & Partial<Pick<LoadedOrder, 'recipients'>>,
  parcel = isInTheShop(order) ? undefined : shipments.findLast(({ shipped_at }) => shipped_at),
): DaySpan | undefined {
  const day = parcel?.shipped_at ? indiaDay(isoTime(parcel.shipped_at)) : leavingDayOf(order);
  if (!day) return undefined;
  const { from, to } = arrivalAfter(day, areaOfOrder(order), settings());
  const later = recipients.flatMap((row) =>
    row.dispatch_date && !parcel
      ? arrivalAfter(row.dispatch_date, areaOf(row, settings().homeDistrict), settings()).to
      : [],
  );
  return { from, to: [to, ...later].sort().at(-1) ?? to };
}

/** The last day on which it should arrive, if that is after the one that its buyer asked for. */
export function lateArrivalOf(loaded: Pick<LoadedOrder, 'order' | 'shipments'>): string | undefined {
  const { arrive_by, status } = loaded.order;
  if (!arrive_by || status === 'delivered' || status === 'cancelled') return undefined;
  const day = arrivalOf(loaded)?.to;
  return day && day > arrive_by ? day : undefined;
}

/** What an order asks of the packs that it takes now. One that is late leaves today at the soonest. */
export function freshnessFor(
  order: OrderRow,
  shelfLifeDays: number | null,
  leavesOn = workingDayOf(order.dispatch_date),
): Freshness {
  const area = areaOfOrder(order);
  return {
    ...journeyFrom(leavesOn, area, settings()),
    shelfLifeDays,
    isWaived: Boolean(order.is_freshness_waived),
    isOverCounter: isOverCounter(order.channel, area),
  };
}

/** One of these packs that would wait over closed days if it left on that day, unless the owner sends it anyway. */
export function perishableInDepot(order: OrderRow, lines: LineRow[], day: string): LineRow | undefined {
  if (order.is_freshness_waived) return undefined;
  const journey = journeyFrom(day, areaOfOrder(order), settings());
  return unboxed(lines).find((pack) => wouldLieInDepot(pack.shelf_life_days, journey, settings()));
}
