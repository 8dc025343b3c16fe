import { createHmac } from 'node:crypto';
import { environment } from '@porunai/kit/config/environment';
import * as z from 'zod';
import { matchesSecret } from '@porunai/kit/http/matches-secret';
import type { GatewayReport } from '../provider';
import { dispute, payment, refund } from './entities';

function carried<Entity>(entity: z.ZodType<Entity>): z.ZodType<Entity[]> {
  return z
    .object({ entity })
    .transform((part) => [part.entity])
    .catch([]);
}

const webhook = z.object({
  payload: z.object({ payment: carried(payment), refund: carried(refund), dispute: carried(dispute) }),
});

function isSigned(text: string, signature: string, secret: string | undefined): boolean {
  if (!secret) return false;
  return matchesSecret(signature, createHmac('sha256', secret).update(text).digest('hex'));
}

export function isCheckoutSigned(providerOrderId: string, paymentId: string, signature: string): boolean {
  return isSigned(`${providerOrderId}|${paymentId}`, signature, environment().razorpay?.keySecret);
}

/** What a webhook tells of, whatever its event is called. Null when Razorpay didn't send it. */
export function readWebhook(body: string, signature: string): GatewayReport | null {
  if (!isSigned(body, signature, environment().razorpay?.webhookSecret)) return null;
  try {
    const { payload } = webhook.parse(JSON.parse(body));
    return { payments: payload.payment, refunds: payload.refund, disputes: payload.dispute };
  } catch {
    return {};
  }
}
