import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import type { Paise } from '@porunai/domain/money/paise';
import { environment } from '@porunai/kit/config/environment';
import { assertNoTransaction } from '@porunai/kit/db/database';
import * as z from 'zod';
import {
  ProviderError,
  type GatewayDispute,
  type GatewayPayment,
  type GatewayRefund,
  type SettlementLine,
} from '../provider';
import * as entities from './entities';

// By fetch, because Razorpay's SDK has no timeout and drops the header that makes a refund safe to repeat.

export const TIMEOUT_MS = 8000;
const PAGE = 100;
const SETTLEMENT_PAGE = 1000;

async function request<Answer>(
  path: string,
  shape: z.ZodType<Answer>,
  body?: object,
  headers: Record<string, string> = {},
): Promise<Answer> {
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
  const answer = (await response?.json().catch(() => null)) as { error?: { description?: string } } | null;
  if (!response?.ok) {
    const reason = response ? `${response.status} ${answer?.error?.description ?? ''}`.trim() : 'no answer';
    throw new ProviderError(`Razorpay: ${reason}`, response?.status === 400);
  }
  const read = shape.safeParse(answer);
  if (!read.success) throw new ProviderError('Razorpay: an answer that cannot be read');
  return read.data;
}

async function list<Item>(path: string, item: z.ZodType<Item>): Promise<Item[]> {
  return (await request(path, z.object({ items: z.array(item) }))).items;
}

/** The newest come first, so whatever arrives meanwhile can repeat an item but never hide one. */
async function* pagesOf<Item>(
  path: string,
  item: z.ZodType<Item>,
  filters: Record<string, number> = {},
  count = PAGE,
): AsyncGenerator<Item[]> {
  for (let skip = 0; ; skip += count) {
    const query = Object.entries({ ...filters, count, skip }).map((pair) => pair.join('='));
    const items = await list(`${path}?${query.join('&')}`, item);
    yield items;
    if (items.length < count) return;
  }
}

async function oldestFirst<Item>(pages: AsyncGenerator<Item[]>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const page of pages) all.push(...page);
  return all.reverse();
}

function since(time: Date): { from: number } {
  return { from: Math.floor(time.getTime() / 1000) };
}

/** Reads one order, which needs the keys and changes nothing. */
export async function testRazorpay(): Promise<ServiceFault | null> {
  try {
    await list('orders?count=1', z.unknown());
    return null;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    const detail = error.message.replace('Razorpay: ', '');
    if (!/^\d/.test(detail)) return { cause: detail === 'no answer' ? 'unreachable' : 'unknown', detail };
    return { cause: /^401/.test(detail) ? 'login' : /^(429|5)/.test(detail) ? 'busy' : 'refused', detail };
  }
}

export async function createOrder(amount: Paise, receipt: string): Promise<string> {
  return (await request('orders', z.object({ id: entities.id }), { amount, currency: 'INR', receipt })).id;
}

export function capture({ id, amount, currency }: GatewayPayment): Promise<GatewayPayment> {
  return request(`payments/${encodeURIComponent(id)}/capture`, entities.payment, { amount, currency });
}

export function refund(
  paymentId: string,
  amount: Paise,
  key: string,
): Promise<Pick<GatewayRefund, 'id' | 'status'>> {
  const answer = z.object({ id: entities.id, status: entities.refundStatus });
  return request(
    `payments/${encodeURIComponent(paymentId)}/refund`,
    answer,
    { amount },
    { 'X-Refund-Idempotency': key },
  );
}

export function paymentsOfOrder(id: string): Promise<GatewayPayment[]> {
  return list(`orders/${encodeURIComponent(id)}/payments`, entities.payment);
}

export function refundsOfPayment(id: string): Promise<GatewayRefund[]> {
  return oldestFirst(pagesOf(`payments/${encodeURIComponent(id)}/refunds`, entities.refund));
}

export function paymentsSince(time: Date): AsyncGenerator<GatewayPayment[]> {
  return pagesOf('payments', entities.payment, since(time));
}

export function refundsSince(time: Date): Promise<GatewayRefund[]> {
  return oldestFirst(pagesOf('refunds', entities.refund, since(time)));
}

export function allDisputes(): Promise<GatewayDispute[]> {
  return oldestFirst(pagesOf('disputes', entities.dispute));
}

export async function* settlementLinesOf(month: string): AsyncGenerator<SettlementLine[]> {
  const filters = { year: Number(month.slice(0, 4)), month: Number(month.slice(5)) };
  for await (const page of pagesOf(
    'settlements/recon/combined',
    entities.settlementLine,
    filters,
    SETTLEMENT_PAGE,
  ))
    yield page.filter((line) => line !== null);
}
