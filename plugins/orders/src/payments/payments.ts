import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { shareCash } from '@porunai/domain/money/remittances';
import type { TakingMethod } from '@porunai/domain/money/takings';
import { sumOf } from '@porunai/domain/money/tax';
import { balanceDueOf } from '@porunai/domain/orders/balance';
import { catchUp } from '@porunai/kit/changes/change-log';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import {
  paymentAtTheShop,
  paymentConfirmedByAdmin,
  notPayable,
  recordReceivedPayment,
  switchPayment,
  type ReceivedPayment,
  type PaymentIntent,
} from '@porunai/payments/service';
import { countCashFor, parcelsToPay } from '../cash-on-delivery/parcel-cash';
import { moveToDay } from '../changes/dispatch-date';
import { notePayment } from '../counter/takings';
import { hasMissedDayUnpaid, tryFresherBatches, withFreshDay } from '../freshness/keep-fresh';
import { applyEvent, type EventContext } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import type { Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import type { LoadedOrder } from '../lifecycle/load';
import { isPayable, mayChoosePayment } from '../lifecycle/summary';
import type { OrderRow } from '../tables';
import { revivalDayOf } from './late-payments';

function whyReturned({ state }: LoadedOrder): string {
  if (state.status === 'cancelled') return 'Paid after the order was cancelled';
  return balanceDueOf(state) === 0 ? 'Paid twice' : 'More than the balance';
}

/** However often a payment is reported, it counts once. */
export async function receive(
  locked: LoadedOrder,
  payment: ReceivedPayment | undefined,
  context: EventContext,
  tendered?: Paise,
): Promise<void> {
  const paymentId = payment && (await recordReceivedPayment(payment));
  if (!paymentId) return;
  await notePayment(locked.order, { ...payment, tendered }, context.actor);
  const dispatch = locked.state.hasExpired ? await revivalDayOf(locked) : undefined;
  const event = { type: 'paymentArrives', amount: payment.amount, mayRevive: Boolean(dispatch) } as const;
  const reason = dispatch ? 'More than the balance' : whyReturned(locked);
  const hasMissedDay = hasMissedDayUnpaid(locked);
  // Its new day decides which batches it takes, and what the buyer is told.
  const dated = hasMissedDay
    ? await withFreshDay(locked, context.actor)
    : { ...locked, order: { ...locked.order, ...dispatch } };
  const paid = await applyEvent(dated, event, { ...context, reason, refund: { paymentId } });
  if (hasMissedDay) await tryFresherBatches(paid, context.actor);
  const { dispatch_date } = locked.order;
  if (dispatch)
    await moveToDay({ ...paid, order: { ...paid.order, dispatch_date } }, dispatch, context.actor);
}

export async function confirmPayment(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  await catchUp();
  return changeOrder(id, async (locked) =>
    receive(locked, await paymentConfirmedByAdmin(id, seen), { actor }),
  );
}

export interface Recorded {
  method: TakingMethod;
  /** Left out, it is the balance, or what the named parcel owes. */
  amount?: Paise;
  parcelId?: string;
  reference?: string;
  transferId?: string;
  /** The cash that the buyer handed over, for the change on the receipt. */
  tendered?: Paise;
}

/** Cash, UPI at the counter, or a bank transfer. More than the balance is refused, since a slip of the finger can't be taken back. */
export function recordPayment(
  id: string,
  { reference: bankReference, tendered, ...sent }: Recorded,
  context: EventContext,
  request?: KeyedRequest,
): Promise<OrderRow> {
  return changeOrder(
    id,
    async (locked) => {
      const { balance_due: most, number } = locked.order;
      if (!isPayable(locked.order)) throw notPayable();
      const parcels = await parcelsToPay(locked, sent);
      const { amount = sent.parcelId ? sumOf(parcels, ({ owed }) => owed) : most } = sent;
      if (amount > most) {
        const message = formatMessage('payment.tooLarge', { number, most: formatPaise(most) });
        throw new ApiError(409, 'PAYMENT_TOO_LARGE', message, { fields: { amount: message } });
      }
      await receive(
        locked,
        await paymentAtTheShop(id, { ...sent, amount, bankReference }),
        context,
        tendered,
      );
      for (const [parcel, share] of shareCash(amount, parcels)) await countCashFor(parcel, share);
    },
    request,
  );
}

/** The buyer says how they will pay. Cash on delivery is the admin's to grant. */
export function choosePayment(id: string, intent: PaymentIntent, context: EventContext): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (!mayChoosePayment(locked)) throw notPayable();
    if (intent.method === 'cod') throw invalid({ paymentMethod: 'payment.unavailable.cod' });
    await receive(locked, await switchPayment(id, intent), context);
  });
}
