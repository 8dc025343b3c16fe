import type { Report, ReportPeriod, ReportRow } from '@porunai/domain/api/money/reports';
import { toPaise } from '@porunai/domain/money/paise';
import { spanOfDays } from '@porunai/domain/time/report-periods';
import type { Sheet, SheetValue } from '@porunai/kit/documents/worksheet';

const AMOUNTS = [
  ['invoiced', 'Invoices'],
  ['credited', 'Less credit notes'],
  ['sales', 'Sales'],
  ['gst', 'GST in the sales'],
  ['deliveryFees', 'Delivery fees in the sales'],
  ['discounts', 'Discounts given'],
] as const;

function rupees(amount: number): SheetValue {
  return { paise: toPaise(amount) };
}

function date(day: string): SheetValue {
  return { day: spanOfDays({ from: day, to: day }).from };
}

function columns(...heads: string[]): Sheet['columns'] {
  return heads.map((head) => ({ head }));
}

function summarySheet(report: Report): Sheet {
  const both = (name: string, cell: (period: ReportPeriod) => SheetValue): SheetValue[] => [
    name,
    cell(report),
    cell(report.previous),
  ];
  return {
    name: 'Summary',
    columns: columns('What', 'This period', 'Period before'),
    rows: [
      both('First day', ({ from }) => date(from)),
      both('Last day', ({ to }) => date(to)),
      both('Orders', ({ totals }) => totals.orders),
      ...AMOUNTS.map(([figure, name]) => both(name, ({ totals }) => rupees(totals[figure]))),
    ],
  };
}

function daysSheet(name: string, { days }: ReportPeriod): Sheet {
  const rows = days.map(({ day, orders, sales }) => [date(day), orders, rupees(sales)]);
  return { name, columns: columns('Day', 'Orders', 'Sales'), rows, totals: 1 };
}

function listSheet(
  name: string,
  head: string,
  counted: string,
  rows: ReportRow[],
  ...more: SheetValue[][]
): Sheet {
  return {
    name,
    columns: columns(head, counted, `${counted} before`, 'Sales', 'Sales before'),
    rows: [
      ...rows.map(({ previous, ...row }) => [
        row.name,
        row.count,
        previous.count,
        rupees(row.sales),
        rupees(previous.sales),
      ]),
      ...more,
    ],
    totals: 2,
  };
}

function wasteSheet({ waste }: Report): Sheet {
  const rows = waste.map(({ name, amount, packs, inParcels, value }) => [
    name,
    amount,
    packs,
    inParcels,
    rupees(value),
  ]);
  return {
    name: 'Waste',
    columns: columns('Pack', 'Amount', 'Packs', 'Of these, in parcels', 'Worth'),
    rows,
    totals: 1,
  };
}

/** The total of every list is the period's sales. */
export function reportSheets(report: Report): Sheet[] {
  const fees = [report, report.previous].map(({ totals }) => rupees(totals.deliveryFees));
  const delivery = ['Delivery fees', null, null, ...fees];
  return [
    summarySheet(report),
    daysSheet('Days', report),
    daysSheet('Days before', report.previous),
    listSheet('Products', 'Product', 'Packs', report.products, delivery),
    listSheet('Categories', 'Category', 'Packs', report.categories, delivery),
    listSheet('Places', 'Place', 'Orders', report.places),
    listSheet('Channels', 'Channel', 'Orders', report.channels),
    listSheet('Buyers', 'Kind', 'Buyers', report.buyers),
    {
      name: 'Missed searches',
      columns: columns('Words', 'Times', 'Times before'),
      rows: report.missedSearches.map(({ words, count, previous }) => [words, count, previous]),
    },
    ...(report.waste.length > 0 ? [wasteSheet(report)] : []),
  ];
}
