import { missedSearchesIn, productLabels } from '@porunai/catalogue/service';
import type { Report, ReportFigures, ReportPeriod, ReportRow } from '@porunai/domain/api/money/reports';
import { groupBy } from '@porunai/domain/group-by';
import { toPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import type { Channel } from '@porunai/domain/orders/statuses';
import { daysOf, rangeBefore, spanOfDays, type DayRange } from '@porunai/domain/time/report-periods';
import { hasManyDocuments } from '@porunai/invoices/service';
import { inOwnProcess } from '@porunai/kit/jobs/own-process';
import { reportFigures, type Figures, type Part, type PeriodFigures } from './figures';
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

function periodOf(range: DayRange, { days, products, discounts }: PeriodFigures): ReportPeriod {
  const total = (figure: 'orders' | 'invoiced' | 'credited' | 'gst'): number =>
    sumOf(days, (day) => day[figure]);
  const sales = total('invoiced') - total('credited');
  const byDay = new Map(days.map((figures) => [figures.day, figures]));
  return {
    ...range,
    totals: {
      sales: toRupees(sales),
      orders: total('orders'),
      invoiced: toRupees(total('invoiced')),
      credited: toRupees(total('credited')),
      gst: toRupees(total('gst')),
      deliveryFees: toRupees(sales - sumOf(products, (product) => product.sales)),
      discounts: toRupees(discounts),
    },
    days: daysOf(range).map((day) => {
      const { orders = 0, invoiced = 0, credited = 0 } = byDay.get(day) ?? {};
      return { day, orders, sales: toRupees(invoiced - credited) };
    }),
  };
}

function summed(parts: Part[] = []): ReportFigures {
  return { sales: toRupees(sumOf(parts, ({ sales }) => sales)), count: sumOf(parts, ({ count }) => count) };
}

/** A row for whatever sold in either period, the best first. */
function rowsOf(current: Part[], previous: Part[], nameOf: (id: string) => string): ReportRow[] {
  const [now, before] = [groupBy(current, ({ id }) => id), groupBy(previous, ({ id }) => id)];
  return [...new Set([...now.keys(), ...before.keys()])]
    .map((id) => ({ id, name: nameOf(id), ...summed(now.get(id)), previous: summed(before.get(id)) }))
    .sort((a, b) => b.sales - a.sales || b.previous.sales - a.previous.sales || a.name.localeCompare(b.name));
}

/** An order doesn't keep a product's category, so that is today's, and so is its name unless it was deleted. */
async function productRows({ current, previous }: Figures): Promise<Pick<Report, 'products' | 'categories'>> {
  const soldAs = new Map([...previous.products, ...current.products].map(({ id, name }) => [id, name]));
  const labels = await productLabels([...soldAs.keys()]);
  const inCategory = (part: Part): Part => {
    const label = labels.get(part.id);
    return { ...part, id: label ? (label.category ?? 'No category') : 'Deleted products' };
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
  // Telling new buyers from returning ones reads all that came before.
  const isLong = await hasManyDocuments({ from: new Date(0), until: span.until });
  const place = { module: require.resolve('./figures'), isLong };
  const figures = await inOwnProcess(place, reportFigures, span, earlier);
  const { current, previous, placed } = figures;
  return {
    ...periodOf(range, current),
    previous: periodOf(before, previous),
    ...(await productRows(figures)),
    places: rowsOf(current.places, previous.places, (id) =>
      id === 'collected' ? 'Collected from the shop' : id,
    ),
    channels: rowsOf(current.channels, previous.channels, (id) => CHANNELS[id] ?? id),
    buyers: rowsOf(current.buyers, previous.buyers, (id) => BUYERS[id] ?? id),
    missedSearches: await missedSearchesIn(range, before, MAX_SEARCHES),
    waste: await wasteOf(range),
    placed: { sales: toRupees(placed.sales), notInvoiced: toRupees(placed.notInvoiced) },
  };
}

/** The first rows, and one for all the others, so that the list still adds up. */
export function shortened(rows: ReportRow[], limit: number): ReportRow[] {
  const rest = rows.slice(limit);
  if (rest.length < 2) return rows;
  const sum = (all: ReportFigures[]): ReportFigures =>
    summed(all.map(({ sales, count }) => ({ id: '', sales: toPaise(sales), count })));
  const previous = sum(rest.map((row) => row.previous));
  return [...rows.slice(0, limit), { id: 'others', name: `${rest.length} others`, ...sum(rest), previous }];
}
