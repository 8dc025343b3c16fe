import type { Restriction } from '@porunai/domain/api/orders/quotes';
import { dayNearest } from '@porunai/domain/delivery/calendar';
import { arrivalAfter, formatDay, lastDayToArriveBy, type DaySpan } from '@porunai/domain/delivery/estimates';
import type { Area } from '@porunai/domain/delivery/zones';
import { staleOn, suitableDays, type Obstacle } from '@porunai/domain/freshness/dispatch-plan';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { lineKey } from '@porunai/domain/orders/cart';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import { assertWithinReach, type Dispatch } from '../placing/dispatch-days';
import { notDeliverable } from '../placing/restrictions';
import { bookingsFor } from './bookings';
import type { NamedNeed } from './needs';

export interface PlanRequest {
  needs: NamedNeed[];
  area: Area;
  dispatchDate?: string;
  arriveBy?: string;
  /** The admin may have any day from today, closed or full. Unasked, it is the one a shopper would get. */
  isByAdmin?: boolean;
  /** Also finds the days after the first, which nobody needs for an order that asks for none. */
  withLaterDays?: boolean;
}

export interface Plan {
  dispatch: Dispatch & { dispatch_date: string };
  /** The days that a shopper may choose after that one. */
  laterDays: string[];
  arrival: DaySpan;
  /** What can't go, on any day or on the one that the admin named. */
  restrictions: Restriction[];
  /** By recipient: the parcels that leave on a later day of their own. */
  ownDays?: Map<number, string>;
  /** The wish that can't be met. The plan then has the nearest day that can be had. */
  missed?: { field: 'dispatchDate' | 'arriveBy'; message: string };
}

function restrictionOf(obstacle: Obstacle<NamedNeed>): Restriction {
  const { code, need } = obstacle;
  const message =
    obstacle.code === 'CAPACITY'
      ? formatMessage('kitchen.full', { name: need.name, kilos: (need.kitchen?.dailyGrams ?? 0) / 1000 })
      : formatMessage(obstacle.most > 0 ? 'fresh.some' : 'fresh.none', {
          name: need.name,
          most: obstacle.most,
        });
  return { code, sku: need.sku, ...need.line, message, ...(code === 'SHELF_LIFE' && need.recipient) };
}

/** A pack that would not reach a zone fresh fails each recipient there who is to get it. */
function forEachRecipient(obstacles: Obstacle<NamedNeed>[], needs: NamedNeed[]): Obstacle<NamedNeed>[] {
  return obstacles.flatMap((obstacle) => {
    const { sku, area, recipient } = obstacle.need;
    if (!recipient || obstacle.code === 'CAPACITY') return obstacle;
    return needs
      .filter((need) => need.sku === sku && need.area === area)
      .map((need) => ({ ...obstacle, need }));
  });
}

/** A box that can't go is named once, however many of its contents are the cause. */
function oncePerLine(restrictions: Restriction[]): Restriction[] {
  const keys = restrictions.map(
    ({ code, sku = '', filling, recipient }) => `${code} ${recipient} ${lineKey({ sku, filling })}`,
  );
  const seen = new Set<string | undefined>();
  return restrictions.filter((_, at) => !seen.has(keys[at]) && seen.add(keys[at]));
}

/** For a day that the admin named, where `better` would do. */
function restrictionsOnDay(
  day: string,
  { needs, area }: PlanRequest,
  better: string | undefined,
): Restriction[] {
  return forEachRecipient(staleOn(day, needs, area, settings()), needs).map((obstacle) => {
    if (!better) return restrictionOf(obstacle);
    const message = [
      formatMessage('fresh.onDay', { name: obstacle.need.name, day: formatDay(day) }),
      formatMessage('fresh.betterDay', { day: formatDay(better) }),
    ].join(' ');
    return { ...restrictionOf(obstacle), message };
  });
}

function chooseDay(
  days: [string, ...string[]],
  request: PlanRequest,
): { day: string; missed?: Plan['missed'] } {
  const { dispatchDate, arriveBy, area } = request;
  const tooLateFrom = (day: string): Plan['missed'] => ({
    field: 'arriveBy',
    message: formatMessage('fresh.tooLate', { day: formatDay(arrivalAfter(day, area, settings()).to) }),
  });
  if (dispatchDate) {
    const day = request.isByAdmin ? dispatchDate : dayNearest(days, dispatchDate);
    if (arriveBy && !lastDayToArriveBy(arriveBy, [day], area, settings()))
      return { day, missed: tooLateFrom(day) };
    if (day === dispatchDate) return { day };
    const message = formatMessage('order.dateChanged', {
      wanted: formatDay(dispatchDate),
      day: formatDay(day),
    });
    return { day, missed: { field: 'dispatchDate', message } };
  }
  if (!arriveBy) return { day: days[0] };
  const day = lastDayToArriveBy(arriveBy, days, area, settings());
  return day ? { day } : { day: days[0], missed: tooLateFrom(days[0]) };
}

/**
 * When some goods leave for one place, and when they arrive. It refuses nothing but a day out of the admin's reach,
 * and reads the database only where there is a capacity. To book the day, call it under the calendar's lock.
 */
export async function planDispatch(request: PlanRequest): Promise<Plan> {
  const { needs, area, dispatchDate, isByAdmin } = request;
  if (isByAdmin && dispatchDate) assertWithinReach(dispatchDate, 'dispatchDate');
  const wantsAll = request.withLaterDays || dispatchDate || request.arriveBy;
  const rules = wantsAll ? settings() : { ...settings(), bookAheadDays: 0 };
  const { days, obstacles } = suitableDays(needs, area, now(), rules, await bookingsFor(needs));
  if (isByAdmin && obstacles.some(({ code }) => code === 'CAPACITY'))
    return planDispatch({ ...request, needs: needs.map((need) => ({ ...need, kitchen: undefined })) });

  const { day, missed } = chooseDay(days, request);
  const better = obstacles.length === 0 ? dayNearest(days, day) : undefined;
  return {
    dispatch: { dispatch_date: day, is_date_chosen: day > days[0] },
    laterDays: days.filter((other) => other > day),
    arrival: arrivalAfter(day, area, rules),
    restrictions: oncePerLine(
      isByAdmin && dispatchDate
        ? restrictionsOnDay(day, request, better)
        : forEachRecipient(obstacles, needs).map(restrictionOf),
    ),
    missed,
  };
}

/** The plan's day, for an order. With `despiteLimits` the owner sends what may not arrive fresh. */
export function acceptPlan(
  { dispatch, restrictions, missed }: Plan,
  despiteLimits = false,
): Dispatch & { is_freshness_waived?: true } {
  if (restrictions.length > 0 && !despiteLimits) throw notDeliverable(restrictions);
  if (missed)
    throw new ApiError(409, 'DATE_CHANGED', missed.message, {
      dispatchDate: dispatch.dispatch_date,
      fields: { [missed.field]: missed.message },
    });
  return { ...dispatch, ...(restrictions.length > 0 && { is_freshness_waived: true }) };
}
