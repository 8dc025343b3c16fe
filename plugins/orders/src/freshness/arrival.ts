import { indiaDay } from '@porunai/domain/delivery/calendar';
import { arrivalAfter, type DaySpan } from '@porunai/domain/delivery/estimates';
import { areaOf, type Area } from '@porunai/domain/delivery/zones';
import type { Freshness } from '@porunai/domain/freshness/batches';
import { journeyFrom } from '@porunai/domain/freshness/shelf-life';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { settings } from '@porunai/kit/config/settings';
import { isoTime } from '@porunai/kit/db/database';
import type { LoadedOrder } from '../lifecycle/load';
import { workingDayOf } from '../placing/dispatch-days';
import { shipToOf } from '../placing/parties';
import type { OrderRow } from '../tables';

export function areaOfOrder(order: OrderRow): Area {
  return order.farthest_zone ?? areaOf(shipToOf(order).to ?? order, settings().homeDistrict);
}

/** One that is late, and still in the shop, leaves today at the soonest. */
export function leavingDayOf(order: OrderRow): string | null {
  return order.dispatch_date && isInTheShop(order) ? workingDayOf(order.dispatch_date) : order.dispatch_date;
}

/** From the day on which a parcel left. Unnamed, that is the latest once all has left, and until then the dispatch day counts. */
export function arrivalOf(
  { order, shipments }: Pick<LoadedOrder, 'order' | 'shipments'>,
  parcel = isInTheShop(order) ? undefined : shipments.findLast(({ shipped_at }) => shipped_at),
): DaySpan | undefined {
  const day = parcel?.shipped_at ? indiaDay(isoTime(parcel.shipped_at)) : leavingDayOf(order);
  return day ? arrivalAfter(day, areaOfOrder(order), settings()) : undefined;
}

/** What an order asks of the packs that it takes now. One that is late leaves today at the soonest. */
export function freshnessFor(order: OrderRow, shelfLifeDays: number | null): Freshness {
  const journey = journeyFrom(workingDayOf(order.dispatch_date), areaOfOrder(order), settings());
  return { ...journey, shelfLifeDays, isWaived: Boolean(order.is_freshness_waived) };
}
