import type { Paise } from '@porunai/domain/money/paise';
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

  /** A credit note cites its invoice, and the refund that it is for. One for goods that were never paid for has no refund. */
  invoice_number: string | null;
  invoice_issued_at: StoredTime | null;
  refund_id: string | null;
}

export interface LineRow extends TaxedLine {
  id: number;
  document_id: string;
  name: string;
  name_ta: string;
  hsn: string;
  /** `default` where the product had no rate, and the shop's was taken. */
  rate_from: 'product' | 'default';
  /** The price of one pack, and the line's share of the delivery fee. A credit note's line has those of its invoice. */
  price: Paise;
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
};
