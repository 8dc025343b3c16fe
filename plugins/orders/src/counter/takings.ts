import { indiaDay } from '@porunai/domain/delivery/calendar';
import type { Paise } from '@porunai/domain/money/paise';
import type { TakingMethod } from '@porunai/domain/money/takings';
import { now } from '@porunai/kit/clock';
import { staffNameOf } from '@porunai/kit/http/permissions';
import type { PaymentRow } from '@porunai/payments/service';
import type { Actor } from '../lifecycle/history';
import type { OrderRow } from '../tables';
import { takings } from './tables';

type Money = Pick<PaymentRow, 'provider' | 'method'>;

/** What a gateway or a courier collects is nobody's takings. */
function methodInPerson({ provider, method }: Money, order: OrderRow): TakingMethod | undefined {
  if (provider === 'cod') return order.is_collected ? 'cash' : undefined;
  if (provider !== 'shop' && provider !== 'upi') return undefined;
  return method === 'cash' || method === 'upi' ? method : 'bank';
}

async function note(
  order: OrderRow,
  { caller }: Actor,
  taking: { method: TakingMethod | undefined; amount: Paise; tendered?: Paise },
): Promise<void> {
  const { method, amount, tendered = null } = taking;
  if (!caller || !method) return;
  const time = now();
  await takings().insert({
    ...{ order_id: order.id, method, amount, tendered },
    ...{ person_id: caller.id, person_name: staffNameOf(caller) },
    ...{ day: indiaDay(time), created_at: time },
  });
}

/** Call in the transaction that books the payment. */
export function notePayment(
  order: OrderRow,
  payment: Money & { amount: Paise; tendered?: Paise },
  actor: Actor,
): Promise<void> {
  return note(order, actor, { ...payment, method: methodInPerson(payment, order) });
}

/** As in the accountant's files, a refund went back the way its payment came, unless it has a bank's reference. */
export function noteRefund(
  order: OrderRow,
  refund: Money & { amount: Paise; bankReference?: string },
  actor: Actor,
): Promise<void> {
  const way = refund.method === 'cod' ? 'cash' : (methodInPerson(refund, order) ?? 'bank');
  return note(order, actor, { method: refund.bankReference ? 'bank' : way, amount: -refund.amount });
}
