import type { Span } from '@porunai/domain/time/month';
import type { Sheet, SheetValue } from '@porunai/kit/documents/workbook';
import { gstr1Sheets, tableOf, type Table } from './gstr1';
import { issuedIn } from './month-totals';
import { withLines, type Document } from '../queries';
import { dayCell, signedLines, TAX_HEADS, taxCells, taxSheet } from './sheet-parts';
import { placeOf } from '../formatting';

function register(
  name: string,
  heads: string[],
  all: Document[],
  more: (one: Document) => SheetValue[],
): Sheet {
  return taxSheet(
    name,
    ['Number', 'Date', 'Order', 'Buyer', 'Place of supply', 'Seller’s GSTIN', ...heads],
    all.map((one) => [
      [
        one.number,
        dayCell(one.issued_at),
        one.order_number,
        one.buyer_name,
        placeOf(one),
        one.seller_gstin,
        ...more(one),
      ],
      [one],
    ]),
  );
}

function everyLine(all: Document[]): Sheet {
  return taxSheet(
    'Lines',
    ['Document', 'SKU', 'Item', 'HSN', 'Quantity', 'Rate %'],
    all
      .flatMap(signedLines)
      .map((line) => [
        [line.document.number, line.sku, line.name, line.hsn, line.quantity, line.rate / 100],
        [line],
      ]),
  );
}

/** Shows how the return's tables come to the invoices less the credit notes. */
function summary(all: Document[]): Sheet {
  const row = (label: string, belongs: (one: Document) => boolean): SheetValue[] => {
    const own = all.filter(belongs);
    return [label, own.length, ...taxCells(own.flatMap(signedLines))];
  };
  const inTable = (table: Table, what: string): SheetValue[] =>
    row(`${table}: ${what}`, (one) => tableOf(one) === table);
  return {
    name: 'Summary',
    columns: ['What', 'Documents', ...TAX_HEADS].map((head) => ({ head })),
    rows: [
      row('Invoices', ({ kind }) => kind === 'invoice'),
      row('Credit notes', ({ kind }) => kind === 'credit_note'),
      row('Net sales', () => true),
      [],
      inTable('B2CS', 'consumers, net of credit notes'),
      inTable('B2CL', 'large interstate invoices'),
      inTable('CDNUR', 'their credit notes'),
      inTable('B2B', 'invoices to businesses'),
      inTable('CDNR', 'their credit notes'),
      row('Issued without a GSTIN, in no return', (one) => one.seller_gstin === ''),
    ],
  };
}

export interface MonthSheets {
  summary: Sheet;
  registers: Sheet[];
  /** None for a month in which the shop issued nothing under a GSTIN. */
  gstr1: Sheet[];
}

export async function monthSheets(span: Span): Promise<MonthSheets> {
  const all = await withLines(issuedIn(span));
  const of = (kind: Document['kind']): Document[] => all.filter((one) => one.kind === kind);
  const taxed = all.filter((one) => one.seller_gstin !== '');
  return {
    summary: summary(all),
    registers: [
      register('Invoices', ['Payment'], of('invoice'), (one) => [one.remark]),
      register('Credit notes', ['Invoice', 'Invoice date', 'Reason'], of('credit_note'), (one) => [
        one.invoice_number,
        dayCell(one.invoice_issued_at),
        one.remark,
      ]),
      everyLine(all),
    ],
    gstr1: taxed.length > 0 ? gstr1Sheets(taxed) : [],
  };
}
