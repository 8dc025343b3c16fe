import { indiaDay } from '@porunai/domain/delivery/calendar';
import type { Paise } from '@porunai/domain/money/paise';
import type { TakingMethod } from '@porunai/domain/money/takings';
import { now } from '@porunai/kit/clock';
import { notFound } from '@porunai/kit/http/errors';
import { staffNameOf } from '@porunai/kit/http/permissions';
import type { PaymentRow } from '@porunai/payments/service';
import type { Actor } from '../lifecycle/history';
import type { OrderRow } from '../tables';
import { takings, type TakingRow } from './tables';

type Money = Pick<PaymentRow, 'provider' | 'method'>;
type Person = Pick<TakingRow, 'person_id' | 'person_name'>;

/** What a gateway or a courier collects is nobody's takings. */
function methodInPerson({ provider, method }: Money, order: OrderRow): TakingMethod | undefined {
  if (provider === 'cod') return order.is_collected ? 'cash' : undefined;
  if (provider !== 'shop' && provider !== 'upi') return undefined;
  return method === 'cash' || method === 'upi' ? method : 'bank';
}

function personOf({ caller }: Actor): Person | undefined {
  return caller && { person_id: caller.id, person_name: staffNameOf(caller) };
}

/** One's own, or that of someone who has taken money today. */
async function drawerOf(id: string, actor: Actor): Promise<Person | undefined> {
  if (id === actor.caller?.id) return personOf(actor);
  const own = takings().where({ day: indiaDay(now()), person_id: id });
  const person = await own.orderBy('id', 'desc').first('person_id', 'person_name');
  if (!person) throw notFound('close.nobody');
  return person;
}

async function note(
  order: OrderRow,
  person: Person | undefined,
  taking: { method: TakingMethod | undefined; amount: Paise; tendered?: Paise },
): Promise<void> {
  const { method, amount, tendered = null } = taking;
  if (!person || !method) return;
  const time = now();
  await takings().insert({
    ...{ order_id: order.id, method, amount, tendered },
    ...{ ...person, day: indiaDay(time), created_at: time },
  });
}

/** Call in the transaction that books the payment. */
export function notePayment(
  order: OrderRow,
  payment: Money & { amount: Paise; tendered?: Paise },
  actor: Actor,
): Promise<void> {
  return note(order, personOf(actor), { ...payment, method: methodInPerson(payment, order) });
}

/** As in the accountant's files, a refund went back the way its payment came, unless it names a drawer or has a bank's reference. */
export async function noteRefund(
  order: OrderRow,
  refund: Money & { amount: Paise; bankReference?: string; cashFrom?: string },
  actor: Actor,
): Promise<void> {
  const amount = -refund.amount;
  if (refund.cashFrom) return note(order, await drawerOf(refund.cashFrom, actor), { method: 'cash', amount });
  const way = refund.method === 'cod' ? 'cash' : (methodInPerson(refund, order) ?? 'bank');
  return note(order, personOf(actor), { method: refund.bankReference ? 'bank' : way, amount });
}
