import type { Paise } from '@porunai/domain/money/paise';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import type { GatewayRefund, SettlementLine } from '../providers/provider';

/** Every refund that a gateway has told of, so that each is booked once and its status never goes back. */
export interface GatewayRefundRow {
  id: string;
  provider_payment_id: string;
  amount: Paise;
  status: GatewayRefund['status'];
  created_at: StoredTime;
  /** While it is pending: when the gateway is next asked about it. */
  check_at: StoredTime | null;
}

export interface SettlementLineRow
  extends Pick<SettlementLine, 'type' | 'amount' | 'credit' | 'debit' | 'fee' | 'tax'> {
  serial: number;
  settlement_id: string;
  entity_id: string;
  bank_reference: string | null;
  settled_at: StoredTime;
}

export interface ComparisonRow {
  provider: string;
  /** What the account took before this is not the shop's. */
  starts_at: StoredTime;
  /** When the last comparison that finished began. */
  compared_at: StoredTime | null;
  tried_at: StoredTime | null;
  failure: string | null;
}

export const gatewayRefunds = tableOf<GatewayRefundRow>('payment_gateway_refunds');
export const settlementLines = tableOf<SettlementLineRow>('payment_settlement_lines');
export const comparisons = tableOf<ComparisonRow>('payment_comparisons');
