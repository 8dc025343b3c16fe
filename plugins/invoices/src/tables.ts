import type { Paise } from '@porunai/domain/money/paise';
import type { CreditCause } from '@porunai/domain/orders/step';
import { TAX_PARTS, type Tax, type TaxedLine } from '@porunai/domain/money/tax';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { paise, time, type Migrations } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

/** An invoice or a credit note, with all that is printed on it. A row is never changed. */
export interface DocumentRow extends Tax {
  serial: number;
  id: string;
  kind: 'invoice' | 'credit_note';
  /** The order's id. This plugin knows sales, not orders. */
  reference: string;
  order_number: string;

  number: string;
  /** A series is a prefix in a financial year, and its positions have no gaps. */
  prefix: string;
  year: number;
  position: number;
  issued_at: StoredTime;

  seller_name: string;
  seller_legal_name: string;
  seller_address: string;
  seller_contact: string;
  seller_fssai: string;
  /** Empty on a plain invoice. */
  seller_gstin: string;
  buyer_name: string;
  buyer_contact: string;
  /** Both are empty unless the buyer is a business. */
  buyer_gstin: string;
  buyer_address: string;
  recipient_name: string;
  recipient_address: string;
  /** The state that the goods go to. */
  place_of_supply: string;
  /** A `large` sale is an interstate one that the monthly return lists by itself. */
  supply: 'local' | 'interstate' | 'large';
  /** On an invoice, how it is paid. On a credit note, why it was made. */
  remark: string;
  total: Paise;

  /** What altered the sale. Null on an order's first invoice. */
  adjustment_id: string | null;
  /** A credit note has a cause, and cites its invoice. It names a refund if money went back with it. */
  cause: CreditCause | null;
  invoice_number: string | null;
  invoice_issued_at: StoredTime | null;
  refund_id: string | null;
}

export interface LineRow extends TaxedLine {
  id: number;
  document_id: string;
  sku: string;
  name: string;
  name_ta: string;
  hsn: string;
  /** `default` where the product had no rate, and the shop's was taken. */
  rate_from: 'product' | 'default';
  /** The price of one pack, and the line's shares of the discount and the delivery fee. A credit note's line has its invoice's. */
  price: Paise;
  discount: Paise;
  delivery: Paise;
}

export const documents = tableOf<DocumentRow>('invoice_documents');
export const lines = tableOf<LineRow>('invoice_lines');

function amounts(table: Knex.CreateTableBuilder): void {
  for (const part of [...TAX_PARTS, 'total']) paise(table, part);
  table.check('total = taxable + cgst + sgst + igst');
}

export const migrations: Migrations = {
  '001-documents': async (knex) => {
    await knex.schema
      .createTable('invoice_documents', (table) => {
        table.increments('serial');
        table.text('id').notNullable().unique();
        table.enu('kind', ['invoice', 'credit_note']).notNullable();
        table.text('reference').notNullable().index();
        table.text('order_number').notNullable();
        table.string('number', 16).notNullable().unique();
        table.text('prefix').notNullable();
        table.integer('year').notNullable();
        table.integer('position').notNullable();
        table.unique(['prefix', 'year', 'position']);
        time(table, 'issued_at').notNullable().index();
        for (const fact of ['name', 'legal_name', 'address', 'contact', 'fssai', 'gstin'])
          table.text(`seller_${fact}`).notNullable();
        for (const fact of ['buyer_name', 'buyer_contact', 'recipient_name', 'recipient_address'])
          table.text(fact).notNullable();
        for (const fact of ['place_of_supply', 'supply', 'remark']) table.text(fact).notNullable();
        amounts(table);
        table.string('invoice_number', 16);
        time(table, 'invoice_issued_at');
        table.text('refund_id').unique();
      })
      .createTable('invoice_lines', (table) => {
        table.increments('id');
        table.text('document_id').notNullable().references('invoice_documents.id');
        for (const fact of ['sku', 'name', 'name_ta', 'hsn', 'rate_from']) table.text(fact).notNullable();
        table.integer('quantity').notNullable();
        table.integer('rate').notNullable();
        paise(table, 'price');
        paise(table, 'delivery');
        amounts(table);
        table.unique(['document_id', 'sku']);
      });
    await knex.raw(
      "create unique index invoice_documents_one_invoice on invoice_documents (reference) where kind = 'invoice'",
    );
  },
  '002-business-buyers': async ({ schema }) => {
    await schema.alterTable('invoice_documents', (table) => {
      for (const fact of ['buyer_gstin', 'buyer_address']) table.text(fact).notNullable().defaultTo('');
    });
  },
  '003-further-invoices': async (knex) => {
    await knex.raw('drop index invoice_documents_one_invoice');
    await knex.schema
      .alterTable('invoice_documents', (table) => {
        table.text('adjustment_id');
        table.text('cause');
        table.dropUnique(['refund_id']);
        table.unique(['adjustment_id', 'invoice_number']);
      })
      .alterTable('invoice_lines', (table) => {
        table.text('line_id').notNullable().defaultTo('');
        table.integer('discount').notNullable().defaultTo(0);
      });
    await knex.raw(`update invoice_documents set adjustment_id = coalesce(refund_id, reference),
      cause = case when refund_id is null then 'unpaid' else 'refund' end where kind = 'credit_note'`);
    // An invoice had every line of its order, in their order, and each pack once.
    await knex.raw(`update invoice_lines set line_id = sold.line_id from (
        select document.id as document_id, line.sku,
          invoice.order_number || '-' || row_number() over (partition by document.id order by line.id) as line_id
        from invoice_documents document
        join invoice_documents invoice on invoice.reference = document.reference and invoice.kind = 'invoice'
        join invoice_lines line on line.document_id = invoice.id
      ) sold where sold.document_id = invoice_lines.document_id and sold.sku = invoice_lines.sku`);
    await knex.schema.alterTable('invoice_lines', (table) => {
      table.dropUnique(['document_id', 'sku']);
      table.unique(['document_id', 'line_id']);
    });
    await knex.raw(`create unique index invoice_documents_issued_once
      on invoice_documents (reference, coalesce(adjustment_id, '')) where kind = 'invoice'`);
  },
};
