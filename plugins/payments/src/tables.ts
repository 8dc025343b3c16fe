import type { Paise } from '@porunai/domain/money';
import type { PaymentMethod } from '@porunai/domain/payment';
import { tableOf, type StoredTime } from '@porunai/kit/database';
import { paise, time, type Migrations } from '@porunai/kit/migrations';

export interface PaymentRow {
  id: string;
  /** What the payment is for. The caller chooses it; this plugin knows amounts, not orders. */
  reference: string;
  provider: string;
  method: PaymentMethod;
  amount: Paise;
  status: 'awaiting' | 'paid';
  provider_payment_id: string | null;
  card_last4: string | null;
  upi_id: string | null;
  created_at: StoredTime;
  paid_at: StoredTime | null;
}

interface RefundRow {
  id: string;
  payment_id: string;
  amount: Paise;
  reason: string;
  status: 'due' | 'paid';
  idempotency_key: string;
  provider_refund_id: string | null;
  created_at: StoredTime;
  paid_at: StoredTime | null;
}

export const payments = tableOf<PaymentRow>('payments');
export const refunds = tableOf<RefundRow>('payment_refunds');

export const migrations: Migrations = {
  '001-payments-and-refunds': async ({ schema }) => {
    await schema
      .createTable('payments', (table) => {
        table.text('id').primary();
        table.text('reference').notNullable().index();
        table.text('provider').notNullable();
        table.text('method').notNullable();
        paise(table, 'amount');
        table.text('status').notNullable();
        table.text('provider_payment_id');
        table.string('card_last4', 4);
        table.text('upi_id');
        time(table, 'created_at').notNullable();
        time(table, 'paid_at');
        table.unique(['provider', 'provider_payment_id']);
      })
      .createTable('payment_refunds', (table) => {
        table.text('id').primary();
        table.text('payment_id').notNullable().references('payments.id');
        paise(table, 'amount');
        table.text('reason').notNullable();
        table.text('status').notNullable();
        table.text('idempotency_key').notNullable();
        table.text('provider_refund_id');
        time(table, 'created_at').notNullable();
        time(table, 'paid_at');
        table.unique(['payment_id', 'idempotency_key']);
      });
  },
};
