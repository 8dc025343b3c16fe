import type { Paise } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { db } from '@porunai/kit/db/database';
import { indiaDaySql } from '@porunai/kit/db/india-day';
import type { Knex } from 'knex';
import { issuedSoFar, type DocumentQuery } from './issued';

// Invoices less credit notes, summed by the database. PostgreSQL gives sums as text.

const SIGN = "case kind when 'invoice' then 1 else -1 end";
const IS_FIRST = "case when kind = 'invoice' and adjustment_id is null and part = 1 then 1 else 0 end";

export interface DaySales {
  day: string;
  orders: number;
  invoiced: Paise;
  credited: Paise;
  gst: Paise;
}

export interface PackSales {
  sku: string;
  /** One of the orders that had it. */
  reference: string;
  packs: number;
  /** After discounts, and without the delivery fee. */
  sales: Paise;
  discounts: Paise;
}

type Summed<Row> = { [Name in keyof Row]: Row[Name] extends number ? number | string : Row[Name] };

async function byDay(chosen: DocumentQuery): Promise<DaySales[]> {
  const rows: Summed<DaySales>[] = await (chosen as Knex.QueryBuilder)
    .select(
      db().raw(`${indiaDaySql('issued_at')} as day, sum(${IS_FIRST}) as orders,
        sum(case kind when 'invoice' then total else 0 end) as invoiced,
        sum(case kind when 'invoice' then 0 else total end) as credited, sum(${SIGN} * (total - taxable)) as gst`),
    )
    .groupByRaw('1');
  return rows.map(({ day, orders, invoiced, credited, gst }) => ({
    ...{ day, orders: Number(orders), invoiced: Number(invoiced) },
    ...{ credited: Number(credited), gst: Number(gst) },
  }));
}

function linesOf(chosen: DocumentQuery, kind: 'invoice' | 'credit_note'): Knex.QueryBuilder {
  const documents = chosen.where({ kind }).select('id', 'serial', 'reference', 'invoice_number');
  return db().from(documents.as('document')).join('invoice_lines as line', 'line.document_id', 'document.id');
}

async function invoicedPacks(chosen: DocumentQuery): Promise<PackSales[]> {
  const rows: Summed<PackSales>[] = await linesOf(chosen, 'invoice')
    .select(
      db().raw(`sku, max(reference) as reference, sum(quantity) as packs, sum(total - delivery) as sales,
        sum(discount) as discounts`),
    )
    .groupBy('sku');
  return rows.map(({ packs, sales, discounts, ...row }) => ({
    ...{ ...row, packs: Number(packs) },
    ...{ sales: Number(sales), discounts: Number(discounts) },
  }));
}

/** A credit note's line has one amount. It comes off the goods, and only what they can't bear off their delivery fee. */
async function creditedPacks(chosen: DocumentQuery): Promise<PackSales[]> {
  const credits = linesOf(chosen, 'credit_note')
    .join('invoice_documents as invoice', 'invoice.number', 'document.invoice_number')
    .join('invoice_lines as sold', { 'sold.document_id': 'invoice.id', 'sold.line_id': 'line.line_id' })
    .select(
      db().raw(`line.sku, document.reference, line.quantity, line.total, sold.total - sold.delivery - (
        select coalesce(sum(earlier.total), 0) from invoice_documents note
        join invoice_lines earlier on earlier.document_id = note.id and earlier.line_id = line.line_id
        where note.reference = document.reference and note.invoice_number = document.invoice_number
          and note.serial < document.serial) as goods_left`),
    );
  const rows: Summed<PackSales>[] = await db()
    .from(credits.as('credit'))
    .select(
      db().raw(`sku, max(reference) as reference, sum(quantity) as packs,
        sum(case when goods_left > total then total when goods_left > 0 then goods_left else 0 end) as sales`),
    )
    .groupBy('sku');
  return rows.map((row) => ({ ...row, packs: -Number(row.packs), sales: -Number(row.sales), discounts: 0 }));
}

/**
 * What was sold in a span. A pack may be listed twice, once with its credits. `documents` is a query for each one's
 * `reference`, its `sales`, and as `orders` 1 if it is its order's first. All of these read the same documents.
 */
export async function salesIn(
  span: Span,
): Promise<{ days: DaySales[]; packs: PackSales[]; documents(): Knex.QueryBuilder }> {
  const chosen = await issuedSoFar(span);
  return {
    days: await byDay(chosen()),
    packs: [...(await invoicedPacks(chosen())), ...(await creditedPacks(chosen()))],
    documents: () => chosen().select(db().raw(`reference, ${SIGN} * total as sales, ${IS_FIRST} as orders`)),
  };
}
