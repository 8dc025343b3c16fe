import { DISPUTE_STATUSES } from '@porunai/domain/money/payment-issues';
import { now } from '@porunai/kit/clock';
import * as z from 'zod';
import type { GatewayDispute, GatewayPayment, GatewayRefund, SettlementLine } from '../provider';

// Razorpay's JSON, as the shop's own types. What only describes a payment may be missing or odd. Its money may not.

export const id = z.string().regex(/^[!-~]{1,100}$/);
const idOrNull = id.nullable().catch(null);
const detail = id.optional().catch(undefined);
const paise = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const time = z
  .int()
  .positive()
  .transform((seconds) => new Date(seconds * 1000));
const timeOrNull = time.nullable().catch(null);

export const refundStatus = z.enum(['pending', 'processed', 'failed']).catch('pending');

export const payment = z
  .object({
    id,
    order_id: idOrNull,
    amount: paise,
    currency: id,
    status: z.string(),
    captured: z.boolean().catch(true),
    amount_refunded: paise.catch(0),
    method: z.enum(['upi', 'card', 'netbanking']).optional().catch(undefined),
    vpa: detail,
    bank: detail,
    card: z
      .object({ last4: z.string().regex(/^\d{4}$/) })
      .optional()
      .catch(undefined),
    created_at: timeOrNull,
  })
  .transform(({ status, ...sent }): GatewayPayment => {
    // An authorisation that nobody captured is called refunded too, once it lapses.
    const isRefunded = status === 'refunded' && sent.captured;
    return {
      id: sent.id,
      providerOrderId: sent.order_id,
      status: status === 'captured' || isRefunded ? 'captured' : status === 'authorized' ? status : 'other',
      hasRefunds: isRefunded || sent.amount_refunded > 0,
      amount: sent.amount,
      currency: sent.currency,
      method: sent.method,
      details: { cardLast4: sent.card?.last4, upiId: sent.vpa, bank: sent.bank },
      createdAt: sent.created_at ?? now(),
    };
  });

export const refund = z
  .object({ id, payment_id: id, amount: paise, status: refundStatus, created_at: timeOrNull })
  .transform(
    ({ payment_id, created_at, ...sent }): GatewayRefund => ({
      ...sent,
      paymentId: payment_id,
      createdAt: created_at ?? now(),
    }),
  );

export const dispute = z
  .object({
    id,
    payment_id: id,
    amount: paise,
    status: z.enum(DISPUTE_STATUSES).catch('open'),
    respond_by: timeOrNull,
    created_at: timeOrNull,
  })
  .transform(
    ({ payment_id, respond_by, created_at, ...sent }): GatewayDispute => ({
      ...sent,
      paymentId: payment_id,
      respondBy: respond_by,
      createdAt: created_at ?? now(),
    }),
  );

/** Null for one that is not settled yet. */
export const settlementLine = z
  .object({
    entity_id: id,
    type: id,
    amount: paise,
    credit: paise,
    debit: paise,
    fee: paise.catch(0),
    tax: paise.catch(0),
    settlement_id: idOrNull,
    settlement_utr: idOrNull,
    dispute_id: idOrNull,
    created_at: timeOrNull,
    settled_at: timeOrNull,
  })
  .transform(
    ({
      entity_id,
      settlement_id,
      settlement_utr,
      dispute_id,
      created_at,
      settled_at,
      ...sent
    }): SettlementLine | null =>
      settlement_id && settled_at
        ? {
            ...sent,
            entityId: entity_id,
            settlementId: settlement_id,
            bankReference: settlement_utr,
            disputeId: dispute_id,
            createdAt: created_at,
            settledAt: settled_at,
          }
        : null,
  );
