import { TAX_PARTS, type Tax } from '@porunai/domain/money/tax';
import type { Span } from '@porunai/domain/time/month';
import { inBatches } from '@porunai/kit/db/batches';
import type { Sheet, SheetValue } from '@porunai/kit/documents/worksheet';
import { placeOf } from '../formatting';
import type { Document } from '../queries';
import { documents, type DocumentRow } from '../tables';
import { addToReturn, emptyReturn, isInReturn, signOf, tableOf } from './gst-return';
import { gstr1Sheets } from './gstr1-sheets';
import { eachDocument, issuedSoFar, type DocumentQuery } from './issued';
import { dayCell, TAX_HEADS, taxCells, taxSheet } from './sheet-parts';

/** Shows how the return's tables come to the invoices less the credit notes. */
const SUMMARY = {
  invoice: 'Invoices',
  credit_note: 'Credit notes',
  net: 'Net sales',
  B2CS: 'B2CS: consumers, net of credit notes',
  B2CL: 'B2CL: large interstate invoices',
  CDNUR: 'CDNUR: their credit notes',
  B2B: 'B2B: invoices to businesses',
  CDNR: 'CDNR: their credit notes',
  nil: 'Nil rated: goods at 0%, net of credit notes',
  composition: 'Issued under the composition scheme, not in GSTR-1',
  plain: 'Issued without a GSTIN, in no return',
};
type Summary = Map<string, Tax & { count: number }>;

const NOTHING = { count: 0, taxable: 0, cgst: 0, sgst: 0, igst: 0 };

function addToSummary(summary: Summary, document: Document): void {
  const add = (row: keyof typeof SUMMARY, lines: Tax[]): void => {
    const sum = summary.get(row) ?? { ...NOTHING };
    if (lines.length > 0) sum.count++;
    for (const line of lines) for (const part of TAX_PARTS) sum[part] += signOf(document) * line[part];
    summary.set(row, sum);
  };
  const { lines } = document;
  add(document.kind, lines);
  add('net', lines);
  if (!isInReturn(document)) return add(document.is_composition ? 'composition' : 'plain', lines);
  add(
    tableOf(document),
    lines.filter(({ rate }) => rate > 0),
  );
  add(
    'nil',
    lines.filter(({ rate }) => rate === 0),
  );
}

function summarySheet(summary: Summary): Sheet {
  const rows = Object.entries(SUMMARY).flatMap(([row, label]) => {
    const sum = summary.get(row) ?? NOTHING;
    return [[label, sum.count, ...taxCells(sum)], ...(row === 'net' ? [[]] : [])];
  });
  return { name: 'Summary', columns: ['What', 'Documents', ...TAX_HEADS].map((head) => ({ head })), rows };
}

function register(
  name: string,
  chosen: DocumentQuery,
  more: Record<string, (one: DocumentRow) => SheetValue>,
): Sheet {
  async function* rows(): AsyncGenerator<SheetValue[]> {
    for await (const batch of inBatches(chosen.orderBy('serial'), documents)) {
      yield* batch.map((one) => [
        ...[
          one.number,
          dayCell(one.issued_at),
          one.order_number,
          one.buyer_name,
          placeOf(one),
          one.seller_gstin,
        ],
        ...Object.values(more).map((cell) => cell(one)),
        ...taxCells(one),
      ]);
    }
  }
  const heads = ['Number', 'Date', 'Order', 'Buyer', 'Place of supply', 'Seller’s GSTIN'];
  return taxSheet(name, [...heads, ...Object.keys(more)], rows());
}

async function* everyLine(chosen: DocumentQuery): AsyncGenerator<SheetValue[]> {
  for await (const document of eachDocument(chosen)) {
    const sign = signOf(document);
    for (const line of document.lines)
      yield [
        document.number,
        line.sku,
        line.name,
        line.hsn,
        sign * line.quantity,
        line.rate / 100,
        ...taxCells(line, sign),
      ];
  }
}

export interface DocumentSheets {
  summary: Sheet;
  registers: Sheet[];
  /** None for a span in which the shop issued nothing that goes into GSTR-1. */
  gstr1: Sheet[];
}

export async function documentSheets(span: Span): Promise<DocumentSheets> {
  const issued = await issuedSoFar(span);
  const [summary, gstReturn] = [new Map(), emptyReturn()];
  for await (const document of eachDocument(issued())) {
    addToSummary(summary, document);
    if (isInReturn(document)) addToReturn(gstReturn, document);
  }
  return {
    summary: summarySheet(summary),
    registers: [
      register('Invoices', issued().where({ kind: 'invoice' }), { Payment: (one) => one.remark }),
      register('Credit notes', issued().where({ kind: 'credit_note' }), {
        Invoice: (one) => one.invoice_number,
        'Invoice date': (one) => dayCell(one.invoice_issued_at),
        Reason: (one) => one.remark,
      }),
      taxSheet('Lines', ['Document', 'SKU', 'Item', 'HSN', 'Quantity', 'Rate %'], everyLine(issued())),
    ],
    gstr1: gstReturn.ranges.length > 0 ? gstr1Sheets(gstReturn) : [],
  };
}
