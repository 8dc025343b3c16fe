import { quantityIn } from '../cells/stock';
import { productIn } from '../entry';
import { textOf, TOP_ROWS, type Grid, type GridRow } from '../files/grid';
import type { IssueLog } from '../issues';
import { headingKey } from '../table/headings';
import { columnOf, type Layout } from '../table/layout';
import { tableOf, type Column, type Table } from '../table/table';
import type { ProductReader } from './price-list';

// Tally's stock summary: title rows, then Particulars, and some rows lower Quantity, Rate and Value under Closing Balance.

const MAX_HEADING_ROWS = 5;
const PERIOD = /^(openingbalance|inwards|outwards|closingbalance)$/;
const FIGURE = /^(quantity|qty|rate|value)$/;

function keysOf({ cells }: GridRow): string[] {
  return cells.map((cell) => headingKey(textOf(cell)));
}

/** One heading for each column. A period's name stands above the first of its three columns, or above their middle. */
function headingsOf(rows: GridRow[]): string[] {
  const periods = rows.flatMap(({ cells }) =>
    cells.map(textOf).filter((text) => PERIOD.test(headingKey(text))),
  );
  const lowest = rows.at(-1)?.cells.map(textOf) ?? [];
  const seen = new Map<string, number>();
  const headings = lowest.map((text) => {
    const key = headingKey(text);
    if (!FIGURE.test(key)) return text;
    const nth = seen.get(key) ?? 0;
    seen.set(key, nth + 1);
    const period = [...new Set(periods)][nth];
    return period && headingKey(period) !== 'closingbalance' ? `${period} ${text}` : text;
  });
  headings[rows[0] ? keysOf(rows[0]).indexOf('particulars') : 0] = 'Particulars';
  return headings;
}

/** The table of a stock summary, or nothing if this is none. */
export function tallyTable(grid: Grid): Table | undefined {
  const top = grid.rows.slice(0, TOP_ROWS).map(keysOf);
  const first = top.findIndex((keys) => keys.includes('particulars'));
  const last = top.findIndex((keys, at) => at >= first && keys.some((key) => /^(quantity|qty)$/.test(key)));
  if (first < 0 || last < 0 || last - first >= MAX_HEADING_ROWS) return undefined;
  const above = top.slice(0, last + 1);
  if (!above.flat().some((key) => /^closingbalance$|^(stock|godown).*summary$/.test(key))) return undefined;

  // Each printed page has the titles and headings again.
  const repeated = new Set(above.map((keys) => keys.filter(Boolean).join(' ')));
  const items = grid.rows
    .slice(last + 1)
    .filter((row) => !repeated.has(keysOf(row).filter(Boolean).join(' ')));
  const heading = {
    number: grid.rows[first]?.number ?? 1,
    cells: headingsOf(grid.rows.slice(first, last + 1)),
  };
  const table = tableOf({ ...grid, rows: [heading, ...items] }, heading.cells);
  for (const column of table.columns) {
    if (/^(quantity|qty)$/.test(column.key)) column.meaning = { field: 'stock', rank: 0 };
    else if (/(quantity|qty|rate|value)$/.test(column.key)) column.meaning = { field: 'ignored', rank: 0 };
  }
  return table;
}

export function warnOfTallyPrices(table: Table, { fields }: Layout, issues: IssueLog): void {
  if (fields.price ?? fields.mrp ?? fields.listPrice) return;
  const rate = columnOf(table, 'rate');
  const place = { row: table.headingRow, column: '' };
  issues.warning(place, 'tallyNoPrices');
  if (rate) issues.warning({ ...place, column: rate.name }, 'tallyRate', { column: rate.name });
}

/** In thousandths, so that sums are exact. */
function amountOf({ cells }: GridRow, { index, decimalSign }: Column): number {
  return Math.round((quantityIn(textOf(cells[index]), decimalSign)?.amount ?? 0) * 1000);
}

/**
 * The rows that are stock groups. Only their bold type sets them apart, which a file loses. But each is the sum of the rows
 * below it, and without them the rest adds up to the grand total.
 */
function groupRows(table: Table): Set<number> {
  const [name, column] = [columnOf(table, 'particulars'), columnOf(table, 'value', 'quantity', 'qty')];
  const nameOf = ({ cells }: GridRow): string => headingKey(textOf(cells[name?.index ?? 0]));
  const total = table.rows.findLast((row) => nameOf(row) === 'grandtotal');
  if (!column || !total) return new Set();
  const items = table.rows.filter((row) => !/^(grandtotal|carriedover|broughtforward)$/.test(nameOf(row)));
  // A group of one is tried last, since two neighbours may just be equal.
  for (const fewest of [Infinity, 2, 1]) {
    const groups = new Set<number>();
    let [sum, count] = [0, 0];
    const countAtSum = new Map([[0, 0]]);
    for (const row of items.toReversed()) {
      const amount = amountOf(row, column);
      if (amount !== 0 && count - (countAtSum.get(sum - amount) ?? count) >= fewest) groups.add(row.number);
      else if (amount !== 0) countAtSum.set((sum += amount), ++count);
    }
    if (sum === amountOf(total, column)) return groups;
  }
  return new Set();
}

export function tallyProductReader(table: Table): ProductReader {
  const groups = groupRows(table);
  return (row, layout) =>
    groups.has(row.number) ? void row.warn(layout.fields.name, 'groupRow') : productIn(row, layout);
}
