import { setTimeout as sleep } from 'node:timers/promises';
import type { HowToPay } from '@porunai/domain/api/orders/order-parts/money';
import type { Paise } from '@porunai/domain/money/paise';
import type { PaymentDetails, ProviderName } from '@porunai/domain/money/payment';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { forUpdate } from '@porunai/kit/db/database';
import { insertAll } from '@porunai/kit/db/inserts';
import { host } from '@porunai/kit/host';
import { newId } from '@porunai/kit/db/ids';
import { ApiError } from '@porunai/kit/http/errors';
import { notPayable } from './manual-payments';
import { PROVIDERS, termsFor } from './providers/registry';
import type { ReceivedPayment } from './receiving';
import { nextCheck } from './gateway/schedule';
import { ProviderError, type PaymentIntent } from './providers/provider';
import { TIMEOUT_MS } from './providers/razorpay/api';
import { awaitedPayment, detailColumns, newPayment, payments, type NewPayment } from './tables';

function detailsOf({ method, details }: PaymentIntent): PaymentDetails {
  if (method === 'card') return { cardLast4: details.cardLast4 };
  return method === 'upi' ? { upiId: details.upiId } : { bank: details.bank };
}

/** The payment's id, if this provider pays at once. A decline is refused with 402, which undoes the caller's transaction. */
function paidAtOnce(provider: ProviderName, intent: PaymentIntent): string | undefined {
  const paymentId = PROVIDERS[provider].payAtOnce?.(intent);
  if (paymentId === null) throw new ApiError(402, 'PAYMENT_DECLINED', formatMessage('payment.declined'));
  return paymentId;
}

/** Asks for a payment in the caller's transaction. */
export async function createPayment(
  reference: string,
  provider: ProviderName,
  intent: PaymentIntent,
  amount: Paise,
): Promise<NewPayment> {
  const paymentId = paidAtOnce(provider, intent);
  const outcome = paymentId && {
    status: 'paid' as const,
    provider_payment_id: paymentId,
    paid_at: now(),
    ...detailColumns(detailsOf(intent)),
  };
  const payment = { ...newPayment({ reference, provider, method: intent.method, amount }), ...outcome };
  await insertAll(payments, [payment]);
  return payment;
}

/** Asks for an awaited payment in another way, under the lock on what it pays for. Gives the money if it comes at once. */
export async function switchPayment(
  reference: string,
  intent: PaymentIntent,
): Promise<ReceivedPayment | undefined> {
  const asked = await awaitedPayment(reference).first();
  if (!asked) throw notPayable();
  const { id, amount } = asked;
  const { method } = intent;
  const { provider } = termsFor(intent, amount);
  await payments().where({ id }).update({ provider, method });
  const providerPaymentId = paidAtOnce(provider, intent);
  if (!providerPaymentId) return undefined;
  return { reference, amount, askedId: id, provider, method, providerPaymentId, details: detailsOf(intent) };
}

/**
 * Makes what is asked for this amount, or nothing. A gateway's order can't change its amount, so it lapses and another
 * follows. Money that the buyer says they have sent stays as it is until the admin has looked for it.
 */
export async function askFor(reference: string, amount: Paise, isCashOnDelivery: boolean): Promise<void> {
  const asked = await forUpdate(awaitedPayment(reference)).first();
  if (asked && (asked.amount === amount || asked.provider_payment_id)) return;
  const lapses = amount === 0 || Boolean(asked?.provider_order_id);
  if (asked)
    await payments()
      .where({ id: asked.id })
      .update(lapses ? { status: 'lapsed' } : { amount, opening_until: null });
  if (amount === 0 || (asked && !lapses)) return;
  const usual = isCashOnDelivery
    ? ({ provider: 'cod', method: 'cod' } as const)
    : ({ provider: 'shop', method: 'upi' } as const);
  const { provider, method } = asked ?? usual;
  await payments().insert(newPayment({ reference, provider, method, amount }));
}

/** Goes back to cash on delivery, unless the money has come or is said to have. */
export async function switchToCashOnDelivery(reference: string): Promise<void> {
  await payments()
    .where({ reference, status: 'awaiting', provider_payment_id: null })
    .update({ provider: 'cod', method: 'cod' });
}

/** One request makes the gateway's order, and any other waits for it. By the wall clock, since it is a wait and not a rule. */
async function claimGatewayOrder({ id }: NewPayment): Promise<boolean> {
  const claimed = await payments()
    .where({ id, provider_order_id: null })
    .where((free) => free.whereNull('opening_until').orWhere('opening_until', '<', new Date()))
    .update({ opening_until: new Date(Date.now() + TIMEOUT_MS + 1000) });
  return claimed > 0;
}

async function withGatewayOrder(lastSeen: NewPayment, label: string): Promise<NewPayment> {
  const { reference } = lastSeen;
  for (let payment: NewPayment | undefined = lastSeen; ; payment = await awaitedPayment(reference).first()) {
    // It has been paid meanwhile.
    if (!payment) return lastSeen;
    const { id, amount } = payment;
    const { gateway } = PROVIDERS[payment.provider];
    if (!gateway || payment.provider_order_id) return payment;
    if (!(await claimGatewayOrder(payment))) {
      await sleep(100);
      continue;
    }
    const unopened = (): ReturnType<typeof payments> =>
      awaitedPayment(reference).where({ id, amount, provider_order_id: null });
    try {
      // A receipt can be used once, and an earlier try may have used one. Nobody was shown that order, so nobody can pay it.
      const made = await gateway.createOrder(amount, `${label}-${newId(6)}`);
      await unopened().update({ provider_order_id: made, opening_until: null, check_at: nextCheck(payment) });
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      await unopened().update({ opening_until: null });
      host().log.error(`Order ${label} could not be opened for payment. ${error.message}`);
      throw new ApiError(503, 'GATEWAY_UNREACHABLE', formatMessage('payment.gatewayDown'), {
        orderId: reference,
      });
    }
  }
}

/** An order that never expires can be paid weeks on. So whenever its buyer comes back to pay, the gateway is asked often again. */
async function scheduleCheck(payment: NewPayment): Promise<void> {
  const afresh = { ...payment, created_at: now() };
  await payments()
    .where({ id: payment.id, status: 'awaiting' })
    .update({ created_at: afresh.created_at, check_at: nextCheck(afresh) });
}

/** What the shopper needs in order to pay. While that is still wanted, it makes the gateway's order if there is none. */
export async function howToPay(
  reference: string,
  label: string,
  isWanted: boolean,
  justOpened?: NewPayment,
): Promise<HowToPay> {
  const asked =
    justOpened ??
    (await awaitedPayment(reference).first()) ??
    (await payments().where({ reference }).orderBy('serial', 'desc').first());
  if (!asked) return { provider: 'shop' };
  const payment = isWanted ? await withGatewayOrder(asked, label) : asked;
  if (isWanted && !justOpened && payment.provider_order_id) await scheduleCheck(payment);
  return { provider: payment.provider, ...PROVIDERS[payment.provider].howToPay?.(payment, label) };
}
