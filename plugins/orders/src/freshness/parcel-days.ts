import { addDays, isOpenOn } from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { staleOn } from '@porunai/domain/freshness/dispatch-plan';
import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { OrderEvent } from '@porunai/domain/orders/lifecycle';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { findParcel } from '@porunai/domain/orders/parcels';
import { isClosing } from '@porunai/domain/orders/statuses';
import { settings } from '@porunai/kit/config/settings';
import type { LoadedOrder } from '../lifecycle/load';
import { stepFor } from '../lifecycle/refusals';
import { workingDayOf } from '../placing/dispatch-days';
import { notDeliverable } from '../placing/restrictions';
import { onFirstWaitingDay } from '../recipients/parts';
import { areaOfOrder } from './arrival';
import { needsOfOrder, type NamedNeed } from './needs';
import { planDispatch, type Plan, type PlanRequest } from './plan';

// An order's parcels leave together where one day suits them all. Otherwise some get a later day of their own.

const MOST_DAYS_LATER = 60;

function recipientOf({ recipient }: NamedNeed): number {
  return recipient?.recipient ?? 0;
}

/** Recipients in one zone with the same packs are judged as one. */
function alikeAmong(needs: NamedNeed[]): NamedNeed[][] {
  const each = [...groupBy(needs, (need) => String(recipientOf(need))).values()];
  const alike = groupBy(each, (own) => [own[0].area, ...own.map(({ sku }) => sku).sort()].join());
  return [...alike.values()].map((same) => same.flat());
}

/** Undefined if some parcel can go on no day at all. */
async function planApart(request: PlanRequest): Promise<Plan | undefined> {
  const plans: (Plan & { needs: NamedNeed[]; day: string })[] = [];
  for (const needs of alikeAmong(request.needs)) {
    const area = needs[0]?.area ?? request.area;
    const plan = await planDispatch({
      ...request,
      needs,
      area,
      dispatchDate: undefined,
      withLaterDays: false,
    });
    if (plan.restrictions.length > 0) return undefined;
    plans.push({ ...plan, needs, day: plan.dispatch.dispatch_date });
  }
  // Those that leave on one day share its kilos and its batches.
  for (const [dispatchDate, same] of groupBy(plans, ({ day }) => day)) {
    const needs = same.flatMap((plan) => plan.needs);
    const together = await planDispatch({ ...request, needs, dispatchDate, arriveBy: undefined });
    if (together.restrictions.length > 0 || together.missed) return undefined;
  }
  const [first, ...others] = plans.sort((a, b) => a.day.localeCompare(b.day));
  if (!first) return undefined;
  const later = others.filter(({ day }) => day > first.day);
  const ends = plans.flatMap(({ arrival }) => [arrival.from, arrival.to]).sort();
  return {
    dispatch: first.dispatch,
    laterDays: [],
    arrival: { from: ends[0] as string, to: ends.at(-1) as string },
    restrictions: [],
    ownDays: new Map(later.flatMap(({ needs, day }) => needs.map((need) => [recipientOf(need), day]))),
    missed: plans.find(({ missed }) => missed)?.missed,
  };
}

/** `planDispatch` for a new order, which may have many recipients. */
export async function planParcels(request: PlanRequest): Promise<Plan> {
  const { dispatchDate: wanted, isByAdmin } = request;
  const plan = await planDispatch(request);
  const isStale = plan.restrictions.some(({ code, recipient }) => code === 'SHELF_LIFE' && recipient);
  const apart = isStale ? await planApart(request) : undefined;
  if (!apart) return plan;
  const day = apart.dispatch.dispatch_date;
  if (!wanted || wanted === day) return apart;
  const message = formatMessage('order.dateChanged', { wanted: formatDay(wanted), day: formatDay(day) });
  return isByAdmin ? plan : { ...apart, missed: { field: 'dispatchDate', message } };
}

/** That day if it suits, or else the first open one after it that does. */
function freshDayFrom(first: string, suits: (day: string) => boolean): string | undefined {
  for (let days = 0; days <= MOST_DAYS_LATER; days++) {
    const day = addDays(first, days);
    if ((days === 0 || isOpenOn(day, settings())) && suits(day)) return day;
  }
  return undefined;
}

/** Gives each of these recipients the order's day, or a later one if their food needs that. `stale` can go on none. */
function withFreshDays(loaded: LoadedOrder, positions: number[]): { dated: LoadedOrder; stale: NamedNeed[] } {
  const [first, area] = [workingDayOf(loaded.order.dispatch_date), areaOfOrder(loaded.order)];
  const chosen = new Set(positions);
  const needs = needsOfOrder(loaded)
    .filter((need) => chosen.has(recipientOf(need)) && need.shelfLifeDays !== null)
    .map((need) => ({ ...need, notBefore: undefined }));
  const days = new Map<number, string | null>();
  const stale = alikeAmong(needs).flatMap((same) => {
    const day = freshDayFrom(first, (tried) => staleOn(tried, same, area, settings()).length === 0);
    for (const need of same) days.set(recipientOf(need), day && day > first ? day : null);
    return day ? [] : same;
  });
  const recipients = loaded.recipients.map((row) =>
    chosen.has(row.position) ? { ...row, dispatch_date: days.get(row.position) ?? null } : row,
  );
  return { dated: onFirstWaitingDay({ ...loaded, recipients }), stale };
}

/** The same for a change, which is refused if some food can go on no day, unless the owner sends it anyway. */
export async function requireFreshDays(
  loaded: LoadedOrder,
  positions: number[],
  despiteLimits = false,
): Promise<LoadedOrder> {
  const { dated, stale: needs } = withFreshDays(loaded, positions);
  if (needs.length === 0) return dated;
  if (despiteLimits) return { ...dated, order: { ...dated.order, is_freshness_waived: true } };
  const [area, dispatchDate] = [areaOfOrder(loaded.order), workingDayOf(loaded.order.dispatch_date)];
  throw notDeliverable((await planDispatch({ needs, area, dispatchDate, isByAdmin: true })).restrictions);
}

/** For a recipient's parcel that is sent again while others wait. Their day may not suit its food. */
export function withDayToGoAgain(
  locked: LoadedOrder,
  event: OrderEvent & { type: 'adminDecides' },
): LoadedOrder | undefined {
  const parcel = findParcel(locked.state, event.parcelId);
  if ('refusal' in parcel || !parcel.recipient || !isInTheShop(locked.order) || isClosing(event.decision))
    return undefined;
  return withFreshDays({ ...locked, state: stepFor(locked, event).state }, [parcel.recipient]).dated;
}
