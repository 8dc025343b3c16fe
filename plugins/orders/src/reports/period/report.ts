import { missedSearchesIn, productLabels } from '@porunai/catalogue/service';
import type { Report, ReportFigures, ReportPeriod, ReportRow } from '@porunai/domain/api/money/reports';
import { toPaise, toRupees, type Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import type { Channel } from '@porunai/domain/orders/statuses';
import { daysOf, rangeBefore, spanOfDays, type DayRange } from '@porunai/domain/time/report-periods';
import type { DayTotals } from '@porunai/invoices/service';
import { currentBooks } from '../books/books';
import type { Breakdown, Part } from '../books/sales-book';
import { placedSales } from './placed';
import { wasteOf } from './waste';

const MAX_SEARCHES = 1000;
const CHANNELS: Record<string, string> = {
  web: 'Website',
  phone: 'Phone',
  whatsapp: 'WhatsApp',
  counter: 'Counter',
} satisfies Record<Channel, string>;
const BUYERS: Record<string, string> = {
  new: 'New buyers',
  returning: 'Returning buyers',
  unnamed: 'Gave no phone number',
};

function periodOf(range: DayRange, days: DayTotals[], { products }: Breakdown): ReportPeriod {
  const invoiced = sumOf(days, (day) => day.invoice.total);
  const credited = sumOf(days, (day) => day.credit_note.total);
  const sales = invoiced - credited;
  const byDay = new Map(days.map((figures) => [figures.day, figures]));
  return {
    ...range,
    totals: {
      sales: toRupees(sales),
      orders: sumOf(days, (day) => day.orders),
      invoiced: toRupees(invoiced),
      credited: toRupees(credited),
      gst: toRupees(sales - sumOf(days, (day) => day.invoice.taxable - day.credit_note.taxable)),
      deliveryFees: toRupees(sales - sumOf(products, (product) => product.sales)),
      discounts: toRupees(sumOf(days, (day) => day.discounts)),
    },
    days: daysOf(range).map((day) => {
      const { orders = 0, invoice, credit_note: note } = byDay.get(day) ?? {};
      return { day, orders, sales: toRupees((invoice?.total ?? 0) - (note?.total ?? 0)) };
    }),
  };
}

function plus(figures: ReportFigures, paise: Paise, count: number): void {
  figures.sales = toRupees(toPaise(figures.sales) + paise);
  figures.count += count;
}

/** A row for whatever sold in either period, the best first. Several parts may have one `id`. */
function rowsOf(current: Part[], previous: Part[], nameOf: (id: string) => string): ReportRow[] {
  const rows = new Map<string, ReportRow>();
  function rowOf(id: string): ReportRow {
    const row = rows.get(id) ?? {
      id,
      name: nameOf(id),
      sales: 0,
      count: 0,
      previous: { sales: 0, count: 0 },
    };
    rows.set(id, row);
    return row;
  }
  for (const { id, sales, count } of current) plus(rowOf(id), sales, count);
  for (const { id, sales, count } of previous) plus(rowOf(id).previous, sales, count);
  return [...rows.values()].sort(
    (a, b) => b.sales - a.sales || b.previous.sales - a.previous.sales || a.name.localeCompare(b.name),
  );
}

/** An order doesn't keep a product's category, so that is today's, and so is its name unless it was deleted. */
async function productRows(
  current: Breakdown,
  previous: Breakdown,
): Promise<Pick<Report, 'products' | 'categories'>> {
  const soldAs = new Map<string, string>();
  for (const { id, name } of [...previous.products, ...current.products]) soldAs.set(id, name);
  const labels = await productLabels([...soldAs.keys()]);
  const inCategory = ({ id, sales, count }: Part): Part => {
    const label = labels.get(id);
    return { sales, count, id: label ? (label.category ?? 'No category') : 'Deleted products' };
  };
  return {
    products: rowsOf(
      current.products,
      previous.products,
      (id) => labels.get(id)?.name ?? soldAs.get(id) ?? id,
    ),
    categories: rowsOf(current.products.map(inCategory), previous.products.map(inCategory), (name) => name),
  };
}

export async function reportOf(range: DayRange): Promise<Report> {
  const before = rangeBefore(range);
  const [span, earlier] = [spanOfDays(range), spanOfDays(before)];
  const { tax, sales } = await currentBooks();
  const [current, previous] = [sales.breakdownOf(span), sales.breakdownOf(earlier)];
  return {
    ...periodOf(range, tax.daysIn(span), current),
    previous: periodOf(before, tax.daysIn(earlier), previous),
    ...(await productRows(current, previous)),
    places: rowsOf(current.places, previous.places, (id) =>
      id === 'collected' ? 'Collected from the shop' : id,
    ),
    channels: rowsOf(current.channels, previous.channels, (id) => CHANNELS[id] ?? id),
    buyers: rowsOf(current.buyers, previous.buyers, (id) => BUYERS[id] ?? id),
    missedSearches: await missedSearchesIn(range, before, MAX_SEARCHES),
    waste: await wasteOf(range),
    placed: await placedSales(span),
  };
}

/** The first rows, and one for all the others, so that the list still adds up. */
export function shortened(rows: ReportRow[], limit: number): ReportRow[] {
  const rest = rows.slice(limit);
  if (rest.length < 2) return rows;
  const others = {
    id: 'others',
    name: `${rest.length} others`,
    sales: 0,
    count: 0,
    previous: { sales: 0, count: 0 },
  };
  for (const { sales, count, previous } of rest) {
    plus(others, toPaise(sales), count);
    plus(others.previous, toPaise(previous.sales), previous.count);
  }
  return [...rows.slice(0, limit), others];
}
