import { sumOf } from '@porunai/domain/money/tax';
import type { PdfTable } from '@porunai/kit/documents/pdf-table';
import type { Document } from '../queries';
import type { LineRow } from '../tables';
import { figure } from '../formatting';

interface Column {
  head: string;
  cell(line: LineRow, index: number): string;
  foot?: string;
}

export const TABLE_SIZE = 8;
/** No digit is wider than this, and no letter of a head by much. */
const SIGN_WIDTH = 4.7;
const MARGINS = 9;

function columnsOf({ kind, seller_gstin, supply, lines }: Document): Column[] {
  const sum = (head: string, amountOf: (line: LineRow) => number): Column => ({
    head,
    cell: (line) => figure(amountOf(line)),
    foot: figure(sumOf(lines, amountOf)),
  });
  // A credit for part of a pack's price has no quantity, and nor has a charge for delivery alone.
  const quantity: Column = { head: 'Qty', cell: (line) => String(line.quantity || '–') };
  const price: Column[] = kind === 'invoice' ? [{ head: 'Price', cell: (line) => figure(line.price) }] : [];
  if (kind === 'invoice' && lines.some(({ discount }) => discount > 0))
    price.push(sum('Discount', (line) => line.discount));
  if (!seller_gstin) {
    const amount = sum('Amount', (line) => line.total - (kind === 'invoice' ? line.delivery : 0));
    return [quantity, ...price, amount];
  }
  const hasDelivery = kind === 'invoice' && lines.some(({ delivery }) => delivery > 0);
  const taxes = supply === 'local' ? (['cgst', 'sgst'] as const) : (['igst'] as const);
  return [
    { head: 'HSN', cell: (line) => line.hsn || '–' },
    quantity,
    ...price,
    ...(hasDelivery ? [sum('Delivery', (line) => line.delivery)] : []),
    sum('Taxable', (line) => line.taxable),
    { head: 'GST', cell: (line) => `${line.rate / 100}%` },
    ...taxes.map((part) => sum(part.toUpperCase(), (line) => line[part])),
    sum('Total', (line) => line.total),
  ];
}

/** Figures never wrap: each column is as wide as its longest, and the item has the rest. */
export function tableOfLines(document: Document): Pick<PdfTable, 'columns' | 'rows' | 'foot'> {
  const columns = columnsOf(document);
  const { lines } = document;
  const widthOf = ({ head, cell, foot = '' }: Column): number =>
    MARGINS + SIGN_WIDTH * Math.max(...[head, foot, ...lines.map(cell)].map(({ length }) => length));
  return {
    columns: [
      { head: '#', width: 18 },
      { head: 'Item' },
      ...columns.map((column) => ({
        head: column.head,
        width: Math.max(widthOf(column), columns.length > 3 ? 0 : 64),
        align: 'right' as const,
      })),
    ],
    rows: lines.map((line, index) => [
      String(index + 1),
      `${line.name}\n${line.name_ta}`,
      ...columns.map(({ cell }) => cell(line, index)),
    ]),
    foot: ['', 'Total (₹)', ...columns.map(({ foot = '' }) => foot)],
  };
}
