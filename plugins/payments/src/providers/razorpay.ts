import { createHmac, timingSafeEqual } from 'node:crypto';
import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import { assertNoTransaction } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import { ProviderError, type Provider, type GatewayPayment } from './provider';

// By fetch, because Razorpay's SDK has no timeout and drops the header that makes a refund safe to repeat.

export const TIMEOUT_MS = 8000;
const LEAST_PAISE = 100;

interface Entity {
  id?: unknown;
  order_id?: unknown;
  amount?: unknown;
  currency?: unknown;
  status?: unknown;
  method?: unknown;
  vpa?: unknown;
  bank?: unknown;
  card?: { last4?: unknown };
}

type Answer = Entity & { items?: Entity[]; error?: { description?: string } };

async function request(path: string, body?: object, headers: Record<string, string> = {}): Promise<Answer> {
  assertNoTransaction();
  const { razorpay } = environment();
  if (!razorpay) throw new ProviderError('Razorpay is no longer set up', true);
  const response = await fetch(`${razorpay.apiUrl}/v1/${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: {
      Authorization: `Basic ${Buffer.from(`${razorpay.keyId}:${razorpay.keySecret}`).toString('base64')}`,
      'Content-Type': 'application/json',
      ...headers,
    },
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const answer = (await response?.json().catch(() => null)) as Answer | null;
  if (response?.ok && answer) return answer;
  const reason = response ? `${response.status} ${answer?.error?.description ?? ''}`.trim() : 'no answer';
  throw new ProviderError(`Razorpay: ${reason}`, response?.status === 400);
}

/** Reads one order, which needs the keys and changes nothing. */
export async function testRazorpay(): Promise<ServiceFault | null> {
  try {
    const { items } = await request('orders?count=1');
    return Array.isArray(items) ? null : { cause: 'unknown', detail: 'an answer with no list' };
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    const detail = error.message.replace('Razorpay: ', '');
    if (detail === 'no answer') return { cause: 'unreachable', detail };
    return { cause: /^401/.test(detail) ? 'login' : /^(429|5)/.test(detail) ? 'busy' : 'refused', detail };
  }
}

function idIn({ id }: Entity): string {
  if (typeof id !== 'string' || !id) throw new ProviderError('Razorpay: an answer with no id');
  return id;
}

function textOf(value: unknown, pattern = /^[!-~]{1,100}$/): string | undefined {
  return typeof value === 'string' && pattern.test(value) ? value : undefined;
}

function reportOf(entity: Entity | undefined): GatewayPayment[] {
  const [id, providerOrderId] = [textOf(entity?.id), textOf(entity?.order_id)];
  if (!entity || !id || !providerOrderId) return [];
  return [
    {
      id,
      providerOrderId,
      isCaptured: entity.status === 'captured',
      amount: Number(entity.amount),
      currency: String(entity.currency),
      method: (['upi', 'card', 'netbanking'] as const).find((method) => method === entity.method),
      details: {
        cardLast4: textOf(entity.card?.last4, /^\d{4}$/),
        upiId: textOf(entity.vpa),
        bank: textOf(entity.bank),
      },
    },
  ];
}

function isSigned(text: string, signature: string, secret: string | undefined): boolean {
  if (!secret) return false;
  const [right, given] = [
    Buffer.from(createHmac('sha256', secret).update(text).digest('hex')),
    Buffer.from(signature),
  ];
  return right.length === given.length && timingSafeEqual(right, given);
}

export function isCheckoutSigned(providerOrderId: string, paymentId: string, signature: string): boolean {
  return isSigned(`${providerOrderId}|${paymentId}`, signature, environment().razorpay?.keySecret);
}

/** The payment that a webhook tells of, if any. Null when Razorpay didn't send it. */
export function readWebhook(body: string, signature: string): GatewayPayment[] | null {
  if (!isSigned(body, signature, environment().razorpay?.webhookSecret)) return null;
  try {
    return reportOf(JSON.parse(body).payload?.payment?.entity);
  } catch {
    return [];
  }
}

export const razorpay: Provider = {
  name: 'razorpay',
  methods: () => (environment().razorpay ? ['upi', 'card', 'netbanking'] : []),
  validate: (_intent, amount): FieldErrors =>
    amount < LEAST_PAISE ? { paymentMethod: 'payment.tooSmall' } : {},
  holdSeconds: () => environment().holdSeconds,
  howToPay: (payment) => ({
    keyId: environment().razorpay?.keyId,
    providerOrderId: payment.provider_order_id ?? undefined,
  }),
  gateway: {
    createOrder: async (amount, receipt) =>
      idIn(await request('orders', { amount, currency: 'INR', receipt })),
    async paymentsOf(id) {
      const { items } = await request(`orders/${encodeURIComponent(id)}/payments`);
      if (!Array.isArray(items)) throw new ProviderError('Razorpay: an answer with no list');
      return items.flatMap(reportOf);
    },
  },
  async refund(paymentId, amount, key) {
    const path = `payments/${encodeURIComponent(paymentId)}/refund`;
    const refund = await request(path, { amount }, { 'X-Refund-Idempotency': key });
    if (refund.status === 'failed') throw new ProviderError('Razorpay: the refund failed', true);
    return idIn(refund);
  },
};
