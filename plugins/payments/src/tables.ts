import type { Paise } from '@porunai/domain/money/paise';
import type { AnyMethod, PaymentDetails, ProviderName } from '@porunai/domain/money/payment';
import { now } from '@porunai/kit/clock';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { paise, time, type Migrations } from '@porunai/kit/db/migrations';

/** Money that has come, or that is asked for. A reference has any number of the first, and at most one that is `awaiting`. */
export interface PaymentRow {
  serial: number;
  id: string;
  /** What the payment is for. The caller chooses it; this plugin knows amounts, not orders. */
  reference: string;
  provider: ProviderName;
  method: AnyMethod;
  amount: Paise;
  /** `lapsed`: this amount is no longer asked for, but may still come through its gateway's order. */
  status: 'awaiting' | 'paid' | 'lapsed';
  /** The same in each share of one transfer that pays for several references. */
  transfer_id: string | null;
  /** The gateway's order. It stays if another way to pay is chosen, since money may still come through it. */
  provider_order_id: string | null;
  /** For direct UPI, the bank reference: while `awaiting`, as the shopper claims it. */
  provider_payment_id: string | null;
  /** While one request makes the gateway's order, others wait for it until this time. */
  opening_until: StoredTime | null;
  /** When the gateway is next asked about it. */
  check_at: StoredTime | null;
  bank: string | null;
  card_last4: string | null;
  upi_id: string | null;
  /** When it was last asked of the buyer. The gateway is asked about it more seldom as this grows old. */
  created_at: StoredTime;
  paid_at: StoredTime | null;
}

/** As it is known to whoever has just made it. */
export type NewPayment = Omit<PaymentRow, 'serial'>;

export interface RefundRow {
  serial: number;
  id: string;
  payment_id: string;
  amount: Paise;
  reason: string;
  /** `owed` is for the admin to pay by hand. */
  status: 'sending' | 'owed' | 'paid';
  /** When the provider is next asked to pay it. A process claims one by counting a try. */
  send_at: StoredTime | null;
  tries: number;
  idempotency_key: string | null;
  /** For one paid by hand, the bank reference that the admin gave. */
  provider_refund_id: string | null;
  created_at: StoredTime;
  paid_at: StoredTime | null;
}

export const payments = tableOf<PaymentRow>('payments');
export const refunds = tableOf<RefundRow>('payment_refunds');

/** What is being asked for now, if anything is. */
export function awaitedPayment(reference: string): ReturnType<typeof payments> {
  return payments().where({ reference, status: 'awaiting' });
}

export function newPayment(
  facts: Pick<PaymentRow, 'reference' | 'provider' | 'method' | 'amount'>,
): NewPayment {
  return {
    ...facts,
    ...detailColumns({}),
    id: newId(),
    status: 'awaiting',
    transfer_id: null,
    provider_order_id: null,
    provider_payment_id: null,
    opening_until: null,
    check_at: null,
    created_at: now(),
    paid_at: null,
  };
}

export function detailColumns(details: PaymentDetails): Pick<PaymentRow, 'card_last4' | 'upi_id' | 'bank'> {
  return { card_last4: details.cardLast4 ?? null, upi_id: details.upiId ?? null, bank: details.bank ?? null };
}

export const migrations: Migrations = {
  '001-payments-and-refunds': async ({ schema }) => {
    await schema
      .createTable('payments', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.text('reference').notNullable().index();
        table.text('provider').notNullable();
        table.text('method').notNullable();
        paise(table, 'amount');
        table.text('status').notNullable();
        table.text('provider_order_id').index();
        table.text('provider_payment_id');
        time(table, 'opening_until');
        time(table, 'check_at').index();
        table.text('bank');
        table.string('card_last4', 4);
        table.text('upi_id');
        time(table, 'created_at').notNullable();
        time(table, 'paid_at');
        table.unique(['provider', 'provider_payment_id']);
      })
      .createTable('payment_refunds', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.text('payment_id').notNullable().references('payments.id');
        paise(table, 'amount');
        table.text('reason').notNullable();
        table.text('status').notNullable();
        time(table, 'send_at').index();
        table.integer('tries').notNullable().defaultTo(0);
        table.text('idempotency_key');
        table.text('provider_refund_id');
        time(table, 'created_at').notNullable();
        time(table, 'paid_at');
        table.unique(['payment_id', 'idempotency_key']);
      });
  },
  '002-statement': async ({ schema }) => {
    await schema.alterTable('payments', (table) => table.index('paid_at'));
  },
  '003-part-payments': async (knex) => {
    await knex.schema.alterTable('payments', (table) => {
      table.text('transfer_id');
      table.dropUnique(['provider', 'provider_payment_id']);
      table.unique(['provider_payment_id', 'provider', 'reference']);
    });
    await knex.raw(
      'create unique index payments_counted_once on payments (provider, provider_payment_id) where transfer_id is null',
    );
  },
};
