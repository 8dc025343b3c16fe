import { formatMessage } from '@porunai/domain/i18n/messages';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { host } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import { ProviderError, type GatewayPayment } from './providers/provider';
import { isCheckoutSigned, razorpay, readWebhook } from './providers/razorpay';
import type { ReceivedPayment } from './receiving';
import { payments, type NewPayment, type PaymentRow } from './tables';

// News of a payment comes by the shopper's browser, by webhook, or because the shop asks: in any order, and often twice.

const CHECK_SECONDS = { least: 15, most: 6 * 3600 };
/** A payment can succeed days late. */
const CHECK_DAYS = 7;
const CHECKS_AT_ONCE = 10;

/** Often at first, then more and more seldom. */
export function nextCheck(payment: NewPayment): Date | null {
  const age = (now().getTime() - Number(payment.created_at)) / 1000;
  if (payment.status === 'paid' || age > CHECK_DAYS * 86_400) return null;
  return secondsFromNow(Math.min(Math.max(age / 4, CHECK_SECONDS.least), CHECK_SECONDS.most));
}

function through({ id, reference, amount, method }: PaymentRow, providerPaymentId: string): ReceivedPayment {
  // The buyer may have chosen cash since, and paid in the gateway's window all the same.
  return {
    reference,
    amount,
    askedId: id,
    provider: razorpay.name,
    method: method === 'cod' || method === 'cash' ? 'upi' : method,
    providerPaymentId,
  };
}

function openedAtGateway(reference: string): ReturnType<typeof payments> {
  return payments().where({ reference }).whereNotNull('provider_order_id').orderBy('serial');
}

function paymentsAmong(reports: GatewayPayment[], asked: PaymentRow): ReceivedPayment[] {
  return reports.flatMap(
    ({ id, providerOrderId, isCaptured: isTaken, amount, currency, method, details }) => {
      if (!isTaken || providerOrderId !== asked.provider_order_id) return [];
      if (amount === asked.amount && currency === 'INR')
        return [{ ...through(asked, id), ...(method && { method }), details }];
      host().log.error(
        `Payment ${id} is not counted: it is not the ${asked.amount} paise that were asked for.`,
      );
      return [];
    },
  );
}

/** Null when the gateway can't be reached. */
async function reportsOn({ provider_order_id: id }: PaymentRow): Promise<GatewayPayment[] | null> {
  try {
    return (id && (await razorpay.gateway?.paymentsOf(id))) || [];
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    host().log.error(`The payments of ${id} could not be checked. ${error.message}`);
    return null;
  }
}

/** Asks the gateway now. Null when it can't be reached. */
export async function checkGateway(reference: string): Promise<ReceivedPayment[] | null> {
  const received: ReceivedPayment[] = [];
  for (const asked of await openedAtGateway(reference)) {
    const reports = await reportsOn(asked);
    if (!reports) return null;
    received.push(...paymentsAmong(reports, asked));
  }
  return received;
}

/** Asks about those that are due, for payments whose news never came. */
export async function reconcile(): Promise<ReceivedPayment[]> {
  const due = await payments().where('check_at', '<=', now()).orderBy('check_at').limit(CHECKS_AT_ONCE);
  const found = due.map(async (asked) => {
    const isClaimed = await payments()
      .where({ id: asked.id })
      .where('check_at', '<=', now())
      .update({ check_at: nextCheck(asked) });
    return isClaimed ? paymentsAmong((await reportsOn(asked)) ?? [], asked) : [];
  });
  return (await Promise.all(found)).flat();
}

function unverified(): ApiError {
  return new ApiError(400, 'BAD_SIGNATURE', formatMessage('payment.signature'));
}

/** Razorpay's signature proves a payment of this order. It stands unless Razorpay, when asked, says that it wasn't captured. */
export async function paymentsFromBrowser(
  reference: string,
  paymentId: string,
  signature: string,
): Promise<ReceivedPayment[]> {
  const asked = (await openedAtGateway(reference)).find(({ provider_order_id: id }) =>
    isCheckoutSigned(id ?? '', paymentId, signature),
  );
  if (!asked) throw unverified();
  if (asked.provider_payment_id === paymentId) return [];
  const reports = await reportsOn(asked);
  if (!reports) return [];
  const isListed = reports.some(({ id }) => id === paymentId);
  return isListed ? paymentsAmong(reports, asked) : [through(asked, paymentId)];
}

export async function paymentsFromWebhook(body: string, signature: string): Promise<ReceivedPayment[]> {
  const reports = readWebhook(body, signature);
  if (!reports) throw unverified();
  // The account at Razorpay may also take payments that have nothing to do with this shop.
  const asked =
    reports[0] && (await payments().where({ provider_order_id: reports[0].providerOrderId }).first());
  return asked ? paymentsAmong(reports, asked) : [];
}
