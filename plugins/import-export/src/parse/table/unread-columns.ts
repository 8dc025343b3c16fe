import { isZero } from '../cells/numeric-fields';
import { listed, type IssueLog } from '../issues';
import type { Column, Table } from './table';

/** What a column may bear on, to judge by its heading. The first that fits counts. */
const TOPICS = [
  ['cost', /purchase|cost|buying|valuation|^value$|stockvalue|margin|profit/],
  ['reorder', /reorder|(min|minimum|low|max|maximum)stock/],
  ['discount', /discount|^disc/],
  ['tax', /tax(?!onomy)|gst|cess$|^cess|^vat|வரி/],
  ['price', /price|^rate|rate$|mrp|விலை/],
  ['stock', /stock|qty|quantity|qnty|inventory|balance|onhand|இருப்பு/],
  ['visibility', /status|active|visib|publish|hidden|^hide|enabled|disabled|discontinued|^show/],
] as const;
type Topic = (typeof TOPICS)[number][0];

const WARNINGS = {
  discount: 'unreadDiscount',
  tax: 'unreadTax',
  price: 'unreadPrice',
  stock: 'unreadStock',
  visibility: 'unreadVisibility',
} as const;

/** `key` is a `headingKey`. */
export function topicOf(key: string): Topic | undefined {
  return TOPICS.find(([, pattern]) => pattern.test(key))?.[0];
}

/**
 * Says what happens for lack of each column that may bear on price, tax, stock or visibility.
 * Gives the other unread columns that hold something.
 */
export function warnOfUnread(table: Table, read: (Column | undefined)[], issues: IssueLog): Column[] {
  const unread = table.columns.filter(
    (column) => !read.includes(column) && column.samples.length > 0 && column.meaning?.field !== 'ignored',
  );
  const told = Object.entries(WARNINGS).flatMap(([topic, warning]) => {
    const columns = unread.filter(({ key }) => topicOf(key) === topic);
    // A discount of 0 on every row changes nothing, whatever its type.
    const saysNothing = topic === 'discount' && !hasFigures(table, columns);
    if (columns[0] && !saysNothing)
      issues.warning({ row: table.headingRow || 1, column: columns[0].name }, warning, {
        columns: listed(columns.map(({ name }) => name)),
      });
    return columns;
  });
  return unread.filter((column) => !told.includes(column));
}

function hasFigures({ rows }: Table, columns: Column[]): boolean {
  return rows.some(({ cells }) =>
    columns.some(({ index }) => /\d/.test(String(cells[index])) && !isZero(String(cells[index]))),
  );
}
