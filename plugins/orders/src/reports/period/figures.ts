import { TAMIL_NADU } from '@porunai/domain/delivery/places';
import type { Paise } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { invoicedIn, salesIn, type DaySales, type PackSales } from '@porunai/invoices/service';
import { db } from '@porunai/kit/db/database';
import type { Knex } from 'knex';
import { lines, orders } from '../../tables';

// This may run in a process that has the database, but not the catalogue. On SQLite a long sum would stop the shop.

const READ_AT_ONCE = 500;

/** A part of the sales. Several may have one `id`. */
export interface Part {
  id: string;
  sales: Paise;
  count: number;
}

export interface PeriodFigures {
  days: DaySales[];
  discounts: Paise;
  /** With the name that each was sold under. */
  products: (Part & { name: string })[];
  places: Part[];
  channels: Part[];
  buyers: Part[];
}

export interface Figures {
  current: PeriodFigures;
  previous: PeriodFigures;
  placed: { sales: Paise; notInvoiced: Paise };
}

type SummedRow = Record<string, string | number | boolean | null>;

function partOf(id: unknown, { sales, count }: SummedRow): Part {
  return { id: String(id), sales: Number(sales), count: Number(count) };
}

function withOrders(documents: Knex.QueryBuilder): Knex.QueryBuilder {
  return db().from(documents.as('document')).join('orders', 'orders.id', 'document.reference');
}

async function byProduct(packs: PackSales[]): Promise<PeriodFigures['products']> {
  const products: PeriodFigures['products'] = [];
  for (let at = 0; at < packs.length; at += READ_AT_ONCE) {
    const some = packs.slice(at, at + READ_AT_ONCE);
    const sold = await lines()
      .select('sku', 'product_id', 'name')
      .whereIn(
        'order_id',
        some.map(({ reference }) => reference),
      );
    const bySku = new Map(sold.map((line) => [line.sku, line]));
    for (const { sku, sales, packs: count } of some) {
      const { product_id: id = sku, name = sku } = bySku.get(sku) ?? {};
      products.push({ id, name, sales, count });
    }
  }
  return products;
}

/** Only Tamil Nadu's districts are chosen from a list, so elsewhere a place is a state. */
async function byPlaceAndChannel(
  documents: Knex.QueryBuilder,
): Promise<Pick<PeriodFigures, 'places' | 'channels'>> {
  const rows: SummedRow[] = await withOrders(documents)
    .select(
      db().raw(
        `channel, case when is_collected then 'collected' when recipient_count > 0 then 'Many recipients'
          when state = ? then district else state end as place,
        sum(document.sales) as sales, sum(document.orders) as count`,
        [TAMIL_NADU],
      ),
    )
    .groupByRaw('1, 2');
  return {
    places: rows.map((row) => partOf(row.place, row)),
    channels: rows.map((row) => partOf(row.channel, row)),
  };
}

/** A buyer is a phone number, or else an account. They are returning if either had an invoice before the span. */
async function byBuyer(documents: Knex.QueryBuilder, { from }: Span): Promise<Part[]> {
  const buyers = withOrders(documents)
    .select(
      db().raw(`buyer_phone, case when buyer_phone = '' then account_id end as without_phone,
        max(account_id) as account_id, sum(document.sales) as sales, sum(document.orders) as orders`),
    )
    .groupByRaw('1, 2');
  const earlier = withOrders(invoicedIn({ from: new Date(0), until: from })).select(
    'buyer_phone',
    'account_id',
  );
  const known = (column: string, name: string): Knex.QueryBuilder =>
    db()('earlier').distinct({ known: column }).whereNot(column, '').as(name);
  const isUnnamed = "buyer_phone = '' and account_id is null";
  const rows: SummedRow[] = await db()
    .withMaterialized('earlier', earlier)
    .from(buyers.as('buyer'))
    .leftJoin(known('buyer_phone', 'phones'), 'phones.known', 'buyer.buyer_phone')
    .leftJoin(known('account_id', 'accounts'), 'accounts.known', 'buyer.account_id')
    .select(
      db().raw(`case when ${isUnnamed} then 'unnamed'
          when phones.known is null and accounts.known is null then 'new' else 'returning' end as kind,
        sum(sales) as sales, sum(case when ${isUnnamed} then orders when orders > 0 then 1 else 0 end) as count`),
    )
    .groupByRaw('1');
  return rows.map((row) => partOf(row.kind, row));
}

async function figuresOf(span: Span): Promise<PeriodFigures> {
  const { days, packs, documents } = await salesIn(span);
  return {
    days,
    discounts: packs.reduce((sum, { discounts }) => sum + discounts, 0),
    products: await byProduct(packs),
    ...(await byPlaceAndChannel(documents())),
    buyers: await byBuyer(documents(), span),
  };
}

async function placedIn({ from, until }: Span): Promise<Figures['placed']> {
  const [row]: SummedRow[] = await (orders() as Knex.QueryBuilder)
    .where('created_at', '>=', from)
    .where('created_at', '<', until)
    .select(
      db().raw(`sum(sales) as sales,
        sum(case when not is_invoiced or invoicing = 'outside' then sales else 0 end) as not_invoiced`),
    );
  return { sales: Number(row?.sales), notInvoiced: Number(row?.not_invoiced) };
}

export async function reportFigures(span: Span, before: Span): Promise<Figures> {
  return { current: await figuresOf(span), previous: await figuresOf(before), placed: await placedIn(span) };
}
