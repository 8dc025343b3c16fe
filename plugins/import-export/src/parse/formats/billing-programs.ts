import type { ImportFormat } from '@porunai/domain/catalogue/import-fields';
import { isZero } from '../cells/numeric-fields';
import { productIn, type Entry } from '../entry';
import { excerpt } from '../issues';
import type { ListField } from '../table/heading-aliases';
import { columnOf, type Layout } from '../table/layout';
import type { Row } from '../table/row';
import type { Table } from '../table/table';
import type { ProductReader } from './price-list';

// Vyapar's and Zoho's item lists are read as any list is, once their own headings are explained.

interface Program {
  format: ImportFormat;
  /** Two of these tell the program. */
  telling: RegExp;
  /** By `headingKey`, the first that fits. */
  headings: [RegExp, ListField][];
}

const PROGRAMS: Program[] = [
  {
    format: 'vyapar',
    telling:
      /^(inclusiveoftax|baseunit|secondaryunit|conversionrate|itemlocation|(current|opening|minimum)stockquantity|defaultmrp)/,
    headings: [
      [/^saleprice$/, 'price'],
      [/^baseunit/, 'unit'],
      [/^(purchaseprice|minimumstock|itemlocation|secondaryunit|conversionrate)/, 'ignored'],
    ],
  },
  {
    format: 'zoho',
    telling:
      /^((intra|inter)statetax|usageunit$|(purchase|inventory|sales)account$|reorder(point|level)$|taxabilitytype$)/,
    headings: [
      [/^((intra|inter)statetax(rate|name)|taxpercentage)$/, 'gstPercent'],
      [/^(usageunit|unit)$/, 'unit'],
      [/^salesdescription$/, 'description'],
      [
        /^(itemid|groupid|referenceid|producttype|itemtype|sellable|taxable|taxabilitytype|exemptionreason)$/,
        'ignored',
      ],
      [
        /^(intra|inter)statetaxtype$|^purchas|^(inventory|sales)?account|^inventoryvaluation|^trackinventory$/,
        'ignored',
      ],
      [/^reorder|^openingstockvalue$|^unitname$|^source$|^lastsynctime$|vendor$/, 'ignored'],
    ],
  },
];

/** The program that wrote this list, and the table with what its headings mean there. */
export function billingProgramOf(table: Table): { format: ImportFormat; table: Table } | undefined {
  const program = PROGRAMS.find(
    ({ telling }) => table.columns.filter(({ key }) => telling.test(key)).length >= 2,
  );
  if (!program) return undefined;
  const columns = table.columns.map((column) => {
    const [, field] = program.headings.find(([pattern]) => pattern.test(column.key)) ?? [];
    return { ...column, meaning: field ? { field, rank: 0 } : column.meaning };
  });
  // Zoho gives the one rate up to four times. The fullest column serves, and figures before names.
  const [rate] = columns
    .filter(({ meaning, samples }) => meaning?.field === 'gstPercent' && samples.length > 0)
    .sort(
      (one, other) =>
        other.samples.length - one.samples.length ||
        Number(/name/.test(one.key)) - Number(/name/.test(other.key)),
    );
  const hasStock = columns.some(
    ({ key, samples }) => /^(stockonhand|currentstock)/.test(key) && samples.length > 0,
  );
  for (const column of columns) {
    const isSpare =
      (rate && column.meaning?.field === 'gstPercent' && column !== rate) ||
      (hasStock && /^openingstock/.test(column.key));
    if (isSpare) column.meaning = { field: 'ignored', rank: 0 };
  }
  return { format: program.format, table: { ...table, columns } };
}

/** Such a list also has what the seller only buys, and charges such as delivery. */
function whyNotSold(row: Row, table: Table, { fields }: Layout): string | undefined {
  const text = (key: string): string => row.text(columnOf(table, key));
  if (/^services?$/i.test(text('producttype')) || /^services?$/i.test(text('itemtype')))
    return 'it is a service';
  if (/^purchases?$/i.test(text('itemtype')) || /^false$/i.test(text('sellable'))) return 'it is only bought';
  return isZero(row.text(fields.price).replace(/^inr ?/i, '')) ? 'its price is 0' : undefined;
}

export function billedProductReader(table: Table): ProductReader {
  const taxable = columnOf(table, 'taxable');
  return (row, layout) => {
    const { fields } = layout;
    const kind = whyNotSold(row, table, layout);
    if (kind)
      return void row.warn(fields.name, 'nothingToSell', { name: excerpt(row.text(fields.name)), kind });
    const product = productIn(row, layout);
    const exempt = row.read(taxable, ({ text }) => (/^(false|no)$/i.test(text) ? 0 : undefined));
    if (exempt) return { ...product, gstPercent: exempt };
    if (fields.gstPercent && !row.text(fields.gstPercent)) row.warnOnce(fields.gstPercent, 'noGstRate');
    return product;
  };
}

/** Each size is an item of its own there, and can be inactive while the others sell. */
export function withoutInactiveSizes(entries: Entry[], { fields }: Layout): Entry[] {
  const selling = new Set(entries.filter(({ product }) => product.onSale?.value).map(({ key }) => key));
  return entries.filter(({ key, row, product }) => {
    if (product.onSale?.value !== false || !selling.has(key)) return true;
    row.warn(fields.onSale, 'nothingToSell', {
      name: excerpt(row.text(fields.name)),
      kind: 'this size is inactive',
    });
    return false;
  });
}
