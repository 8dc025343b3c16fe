import { sumOf } from '@porunai/domain/money/tax';
import type { Pdf } from '@porunai/kit/documents/pdf';
import { widthOfText } from '@porunai/kit/documents/pdf-text';
import type { PdfTable } from '@porunai/kit/documents/pdf-table';
import type { Document } from '../queries';
import type { LineRow } from '../tables';
import { figure, showsTax } from '../formatting';
import { labelOn, type Label } from './labels';

interface Column {
  head: string;
  cell(line: LineRow, index: number): string;
  foot?: string;
}

export const TABLE_SIZE = 8;
/** No digit is wider than this, and no letter of a head by much. */
const SIGN_WIDTH = 4.7;
const MARGINS = 9;

function columnsOf(document: Document): Column[] {
  const { kind, seller_gstin, supply, lines } = document;
  const named = (label: Label): string => labelOn(document, label, '\n');
  const sum = (head: string, amountOf: (line: LineRow) => number): Column => ({
    head,
    cell: (line) => figure(amountOf(line)),
    foot: figure(sumOf(lines, amountOf)),
  });
  // A credit for part of a pack's price has no quantity, and nor has a charge for delivery alone.
  const quantity: Column = { head: named('Qty'), cell: (line) => String(line.quantity || '–') };
  const price: Column[] =
    kind === 'invoice' ? [{ head: named('Price'), cell: (line) => figure(line.price) }] : [];
  if (kind === 'invoice' && lines.some(({ discount }) => discount > 0))
    price.push(sum(named('Discount'), (line) => line.discount));
  const hsn: Column = { head: 'HSN', cell: (line) => line.hsn || '–' };
  if (!showsTax(document)) {
    const amount = sum(named('Amount'), (line) => line.total - (kind === 'invoice' ? line.delivery : 0));
    return [...(seller_gstin ? [hsn] : []), quantity, ...price, amount];
  }
  const hasDelivery = kind === 'invoice' && lines.some(({ delivery }) => delivery > 0);
  const taxes = supply === 'local' ? (['cgst', 'sgst'] as const) : (['igst'] as const);
  return [
    hsn,
    quantity,
    ...price,
    ...(hasDelivery ? [sum(named('Delivery'), (line) => line.delivery)] : []),
    sum(named('Taxable'), (line) => line.taxable),
    { head: 'GST', cell: (line) => `${line.rate / 100}%` },
    ...taxes.map((part) => sum(part.toUpperCase(), (line) => line[part])),
    sum(named('Total'), (line) => line.total),
  ];
}

/** Figures never wrap: each column is as wide as its longest, and the item has the rest. */
export function tableOfLines(pdf: Pdf, document: Document): Pick<PdfTable, 'columns' | 'rows' | 'foot'> {
  const columns = columnsOf(document);
  const { lines } = document;
  const widthOf = ({ head, cell, foot = '' }: Column): number => {
    const [english = '', tamil = ''] = head.split('\n');
    const signs = Math.max(...[english, foot, ...lines.map(cell)].map(({ length }) => length));
    return (
      MARGINS + Math.max(SIGN_WIDTH * signs, widthOfText(pdf, tamil, { size: TABLE_SIZE, isBold: true }))
    );
  };
  return {
    columns: [
      { head: '#', width: 18 },
      { head: labelOn(document, 'Item', '\n') },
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
    foot: ['', labelOn(document, 'Total (₹)'), ...columns.map(({ foot = '' }) => foot)],
  };
}
