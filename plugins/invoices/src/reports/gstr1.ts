import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import type { Sheet, SheetValue } from '@porunai/kit/documents/workbook';
import type { Document } from '../queries';
import { dayCell, signedLines, taxSheet } from './sheet-parts';
import { placeOf } from '../formatting';

// The tables of the monthly return. Each figure is a sum of stored lines, and nothing is worked out again.

type Line = ReturnType<typeof signedLines>[number];

function sorted(lines: Line[], keyOf: (line: Line) => string): [Line, ...Line[]][] {
  return [...groupBy(lines, keyOf)]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, group]) => group);
}

function byStateAndRate(lines: Line[]): Sheet {
  const groups = sorted(lines, ({ document, rate }) => `${placeOf(document)} ${rate}`);
  return taxSheet(
    'B2CS',
    ['Place of supply', 'Rate %'],
    groups.map((group) => [[placeOf(group[0].document), group[0].rate / 100], group]),
  );
}

function oneByOne(name: string, heads: string[], all: Document[]): Sheet {
  const cellsOf = (document: Document): SheetValue[] => [
    ...(document.buyer_gstin ? [document.buyer_gstin, document.buyer_name] : []),
    document.number,
    dayCell(document.issued_at),
    ...(document.invoice_number ? [document.invoice_number, dayCell(document.invoice_issued_at)] : []),
    { paise: document.total },
    placeOf(document),
  ];
  return taxSheet(
    name,
    [...heads, 'Value', 'Place of supply', 'Rate %'],
    all.flatMap((document) =>
      [...groupBy(document.lines, ({ rate }) => String(rate)).values()].map(
        (group): [SheetValue[], typeof group] => [[...cellsOf(document), group[0].rate / 100], group],
      ),
    ),
  );
}

function byHsn(name: string, lines: Line[]): Sheet {
  return taxSheet(
    name,
    ['HSN', 'UQC', 'Quantity', 'Rate %'],
    sorted(lines, ({ hsn, rate }) => `${hsn} ${rate}`).map((group) => [
      [group[0].hsn, 'PAC-PACKS', sumOf(group, ({ quantity }) => quantity), group[0].rate / 100],
      group,
    ]),
  );
}

function ranges(all: Document[]): Sheet {
  // Within a run of numbers that follow one another, position and place in the series rise together.
  const runs = [...groupBy(all, ({ prefix, year }) => `${prefix} ${year}`).values()].flatMap((series) => [
    ...groupBy(
      series.map((document, place) => ({ document, run: document.position - place })),
      ({ run }) => String(run),
    ).values(),
  ]);
  return {
    name: 'Documents issued',
    columns: ['Nature of document', 'From', 'To', 'Total number', 'Cancelled'].map((head) => ({ head })),
    rows: runs.map((run) => [
      run[0].document.kind === 'invoice' ? 'Invoices for outward supply' : 'Credit Note',
      run[0].document.number,
      run.at(-1)?.document.number,
      run.length,
      0,
    ]),
  };
}

export type Table = 'B2CS' | 'B2CL' | 'CDNUR' | 'B2B' | 'CDNR';

/** Where the return has a document, if it does. A credit note goes where its invoice went: into the sums by state, or into a list beside it. */
export function tableOf({ kind, seller_gstin, buyer_gstin, supply }: Document): Table | null {
  if (!seller_gstin) return null;
  if (buyer_gstin) return kind === 'invoice' ? 'B2B' : 'CDNR';
  if (supply !== 'large') return 'B2CS';
  return kind === 'invoice' ? 'B2CL' : 'CDNUR';
}

export function gstr1Sheets(taxed: Document[]): Sheet[] {
  const of = (...tables: (Table | null)[]): Document[] =>
    taxed.filter((one) => tables.includes(tableOf(one)));
  const [invoice, note] = [
    ['Invoice', 'Date'],
    ['Credit note', 'Date', 'Invoice', 'Invoice date'],
  ];
  const buyer = ['Buyer’s GSTIN', 'Buyer'];
  return [
    oneByOne('B2B', [...buyer, ...invoice], of('B2B')),
    oneByOne('CDNR', [...buyer, ...note], of('CDNR')),
    byStateAndRate(of('B2CS').flatMap(signedLines)),
    oneByOne('B2CL', invoice, of('B2CL')),
    oneByOne('CDNUR', note, of('CDNUR')),
    byHsn('HSN B2B', of('B2B', 'CDNR').flatMap(signedLines)),
    byHsn('HSN B2C', of('B2CS', 'B2CL', 'CDNUR').flatMap(signedLines)),
    ranges(taxed),
  ];
}
