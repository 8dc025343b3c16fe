import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { host } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import { raiseIssue } from '../issues/issues';
import { ProviderError, type GatewayPayment, type GatewayReport } from '../providers/provider';
import { capture, paymentsOfOrder, refundsOfPayment, TIMEOUT_MS } from '../providers/razorpay/api';
import { isCheckoutSigned, readWebhook } from '../providers/razorpay/signatures';
import { payments, type PaymentRow } from '../tables';
import { checkAfter, nextCheck } from './schedule';
import { gatewayRefunds } from './tables';

// News of money comes by the shopper's browser, by webhook, or because the shop asks: in any order, and often twice.

const CHECKS_AT_ONCE = 10;

/** Null when the gateway can't be reached. */
async function unlessUnreachable(
  what: string,
  ask: () => Promise<GatewayReport>,
): Promise<GatewayReport | null> {
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    host().log.error(`The ${what} could not be checked. ${error.message}`);
    return null;
  }
}

/** By the wall clock, since it is a wait and not a rule. It is left to run out, so that a stale reading can't capture again. */
async function claimCapture({ id }: PaymentRow): Promise<boolean> {
  const claimed = await payments()
    .where({ id })
    .where((free) => free.whereNull('opening_until').orWhere('opening_until', '<', new Date()))
    .update({ opening_until: new Date(Date.now() + TIMEOUT_MS + 1000) });
  return claimed > 0;
}

/** A refusal most often means that the gateway has just captured it by itself. */
async function captured(payment: GatewayPayment, { reference }: PaymentRow): Promise<GatewayPayment> {
  try {
    return await capture(payment);
  } catch (error) {
    if (!(error instanceof ProviderError) || !error.isFinal) throw error;
    const { id, amount, providerOrderId } = payment;
    const latest = (await paymentsOfOrder(providerOrderId ?? '')).find((one) => one.id === id) ?? payment;
    if (latest.status === 'authorized')
      await raiseIssue({ kind: 'not_captured', amount, reference, subject_id: id, provider_payment_id: id });
    return latest;
  }
}

/** The present state of a gateway's order, once what was only authorised is captured. */
async function reportOn(asked: PaymentRow): Promise<GatewayReport> {
  const found = await paymentsOfOrder(asked.provider_order_id ?? '');
  const mayCapture = found.some(({ status }) => status === 'authorized') && (await claimCapture(asked));
  const report: Required<GatewayReport> = { payments: [], refunds: [], disputes: [] };
  for (const listed of found) {
    const payment = mayCapture && listed.status === 'authorized' ? await captured(listed, asked) : listed;
    // One that is still authorised waits for the next check.
    report.payments.push(payment.status === 'authorized' ? { ...payment, status: 'other' } : payment);
    if (payment.hasRefunds) report.refunds.push(...(await refundsOfPayment(payment.id)));
  }
  return report;
}

function check(asked: PaymentRow): Promise<GatewayReport | null> {
  return unlessUnreachable(`payments of ${asked.provider_order_id}`, () => reportOn(asked));
}

function merged(reports: (GatewayReport | null)[]): GatewayReport {
  return {
    payments: reports.flatMap((report) => report?.payments ?? []),
    refunds: reports.flatMap((report) => report?.refunds ?? []),
  };
}

function openedAtGateway(reference: string): ReturnType<typeof payments> {
  return payments().where({ reference }).whereNotNull('provider_order_id').orderBy('serial');
}

/** Asks the gateway now. Null when it can't be reached. */
export async function checkGateway(reference: string): Promise<GatewayReport | null> {
  const reports: GatewayReport[] = [];
  for (const asked of await openedAtGateway(reference)) {
    const report = await check(asked);
    if (!report) return null;
    reports.push(report);
  }
  return merged(reports);
}

/** Asks about the payments that are due, in case their news never came. */
export async function checkDuePayments(): Promise<GatewayReport> {
  const due = await payments().where('check_at', '<=', now()).orderBy('check_at').limit(CHECKS_AT_ONCE);
  const reports = due.map(async (asked) => {
    const isClaimed = await payments()
      .where({ id: asked.id })
      .where('check_at', '<=', now())
      .update({ check_at: nextCheck(asked) });
    return isClaimed ? check(asked) : null;
  });
  return merged(await Promise.all(reports));
}

/** The same for refunds that are pending. */
export async function checkDueRefunds(): Promise<GatewayReport> {
  const due = await gatewayRefunds().where('check_at', '<=', now()).orderBy('check_at').limit(CHECKS_AT_ONCE);
  const reports = due.map(async ({ id, provider_payment_id: paymentId, created_at }) => {
    const isClaimed = await gatewayRefunds()
      .where({ id })
      .where('check_at', '<=', now())
      .update({ check_at: checkAfter(created_at) });
    if (!isClaimed) return null;
    return unlessUnreachable(`refunds of ${paymentId}`, async () => ({
      refunds: await refundsOfPayment(paymentId),
    }));
  });
  return merged(await Promise.all(reports));
}

function unverified(): ApiError {
  return new ApiError(400, 'BAD_SIGNATURE', formatMessage('payment.signature'));
}

/** The gateway's order that a signature from the shopper's browser proves a payment of, if any. */
export async function signedFor(
  reference: string,
  paymentId: string,
  signature: string,
): Promise<PaymentRow | undefined> {
  return (await openedAtGateway(reference)).find(({ provider_order_id: id }) =>
    isCheckoutSigned(id ?? '', paymentId, signature),
  );
}

/** Razorpay's signature proves a payment of this order. It stands unless Razorpay, when asked, says otherwise. */
export async function reportFromBrowser(
  reference: string,
  paymentId: string,
  signature: string,
): Promise<GatewayReport> {
  const asked = await signedFor(reference, paymentId, signature);
  if (!asked) throw unverified();
  const report = asked.provider_payment_id === paymentId ? null : await check(asked);
  if (!report || report.payments?.some(({ id }) => id === paymentId)) return report ?? {};
  const signed: GatewayPayment = {
    ...{ id: paymentId, providerOrderId: asked.provider_order_id, status: 'captured', hasRefunds: false },
    ...{ amount: asked.amount, currency: 'INR', method: undefined, details: {}, createdAt: now() },
  };
  return { payments: [signed] };
}

export function reportFromWebhook(body: string, signature: string): GatewayReport {
  const report = readWebhook(body, signature);
  if (!report) throw unverified();
  return report;
}
