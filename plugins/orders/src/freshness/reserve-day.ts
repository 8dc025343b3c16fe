import { advisoryLock } from '@porunai/kit/db/database';
import type { Dispatch } from '../placing/dispatch-days';
import { orders, type OrderRow } from '../tables';
import { areaOfOrder } from './arrival';
import { hasCapacity } from './bookings';
import type { NamedNeed } from './needs';
import { planParcels } from './parcel-days';
import { acceptPlan, planDispatch, type Plan, type PlanRequest } from './plan';

type OwnDays = Pick<Plan, 'ownDays'>;

/** A new order's day. Under a capacity it has none yet, unless the admin named one: `reserveDispatchDay` then gives it. */
export async function plannedDispatch(
  request: PlanRequest,
  despiteLimits?: boolean,
): Promise<Dispatch & OwnDays> {
  const isNamed = request.isByAdmin && request.dispatchDate;
  if (!isNamed && hasCapacity(request.needs)) return { dispatch_date: null, is_date_chosen: false };
  const plan = await planParcels(request);
  return { ...acceptPlan(plan, despiteLimits), ownDays: plan.ownDays };
}

/** For an order just written with no day. Such orders take turns, so the last place or kilo of a day goes to one of them. */
export async function reserveDispatchDay(
  order: OrderRow,
  request: PlanRequest,
  despiteLimits?: boolean,
): Promise<{ order: OrderRow } & OwnDays> {
  if (order.dispatch_date) return { order };
  await advisoryLock('calendar');
  const plan = await planParcels(request);
  const dispatch = acceptPlan(plan, despiteLimits);
  await orders().where({ id: order.id }).update(dispatch);
  return { order: { ...order, ...dispatch }, ownDays: plan.ownDays };
}

/** For an order that comes back: its own day if that can still be had, or else the next, or none if no day suits. */
export async function lockedDispatchNear(order: OrderRow, needs: NamedNeed[]): Promise<Dispatch | undefined> {
  if (hasCapacity(needs)) await advisoryLock('calendar');
  const dispatchDate = order.dispatch_date ?? undefined;
  const { dispatch, restrictions } = await planDispatch({ needs, area: areaOfOrder(order), dispatchDate });
  if (restrictions.length > 0) return undefined;
  return { ...dispatch, is_date_chosen: Boolean(order.is_date_chosen && dispatch.is_date_chosen) };
}
