import { TAX_PARTS } from '@porunai/domain/money/tax';
import { paise, time, type Migrations } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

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
  '004-bills-of-supply-and-tamil': async (knex) => {
    await knex.schema.alterTable('invoice_documents', (table) => {
      table.integer('layout').notNullable().defaultTo(1);
      table.text('language').notNullable().defaultTo('en');
      for (const fact of ['seller_name_ta', 'remark_ta']) table.text(fact).notNullable().defaultTo('');
      for (const flag of ['is_composition', 'has_foreign_letters'])
        table.boolean(flag).notNullable().defaultTo(false);
    });
    const isForeign = /(?![\p{Script=Latin}\p{Script=Common}\u0900-\u0d7f])\p{L}/u;
    const texts = ['buyer_name', 'buyer_address', 'recipient_name', 'recipient_address'];
    for (let last = 0; ; ) {
      const rows = await knex('invoice_documents')
        .where('serial', '>', last)
        .orderBy('serial')
        .limit(1000)
        .select('serial', ...texts);
      if (rows.length === 0) return;
      const foreign = rows.filter((row) => isForeign.test(Object.values(row).join()));
      await knex('invoice_documents')
        .whereIn(
          'serial',
          foreign.map((row) => row.serial),
        )
        .update({ has_foreign_letters: true });
      last = rows.at(-1).serial;
    }
  },
  '005-letterheads': async (knex) => {
    await knex.schema.alterTable('invoice_documents', (table) => table.integer('letterhead_id'));
  },
  '006-cod-fee': async (knex) => {
    await knex.schema.alterTable('invoice_documents', (table) =>
      table.integer('cod_fee').notNullable().defaultTo(0),
    );
  },
  '007-many-recipients': async (knex) => {
    await knex.schema.alterTable('invoice_documents', (table) => {
      for (const count of ['part', 'recipient_count']) table.integer(count).notNullable().defaultTo(1);
    });
    await knex.raw('drop index invoice_documents_issued_once');
    await knex.raw(`create unique index invoice_documents_issued_once
      on invoice_documents (reference, coalesce(adjustment_id, ''), part) where kind = 'invoice'`);
  },
};
