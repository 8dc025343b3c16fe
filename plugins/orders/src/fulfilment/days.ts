import type { Answer } from '@porunai/domain/api/contract';
import { isOpenOn } from '@porunai/domain/delivery/calendar';
import { sumOf } from '@porunai/domain/money/tax';
import { settings } from '@porunai/kit/config/settings';
import { bookedOrders, countByDay, workingDayOf } from '../placing/dispatch-days';
import { matchingOrders } from '../queries/filters';
import { orders } from '../tables';

export async function daysAhead(): Promise<Answer<'GET /api/fulfilment/days'>> {
  // By serial, or SQLite would go through every order by its day.
  const waiting = orders().whereIn('serial', matchingOrders({ toDo: 'pack' }).select('serial'));
  const toPack = [...(await countByDay(waiting))];
  const booked = await countByDay(bookedOrders());
  const days = new Set([null, ...booked.keys(), ...toPack.map(([day]) => day)].map(workingDayOf));
  const { dailyCapacity: capacity, closedWeekdays, closedDays } = settings();
  return {
    capacity,
    closedWeekdays,
    closedDays,
    days: [...days].sort().map((day) => ({
      day,
      toPack: sumOf(toPack, ([own, count]) => (workingDayOf(own) === day ? count : 0)),
      booked: booked.get(day) ?? 0,
      isOpen: isOpenOn(day, settings()),
    })),
  };
}
