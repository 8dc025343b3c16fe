import { sumOf } from '@porunai/domain/tax';
import type { Sheet, SheetValue } from '@porunai/kit/workbook';
import { groupBy, type Document } from './reading';
import { dayCell, signedLines, taxSheet } from './sheet-parts';
import { placeOf } from './wording';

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

function byHsn(lines: Line[]): Sheet {
  return taxSheet(
    'HSN B2C',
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

/** A credit note goes where its invoice went: into the sums by state, or into a list of its own. */
export function gstr1Sheets(taxed: Document[]): Sheet[] {
  const large = (kind: Document['kind']): Document[] =>
    taxed.filter((document) => document.supply === 'large' && document.kind === kind);
  return [
    byStateAndRate(taxed.filter(({ supply }) => supply !== 'large').flatMap(signedLines)),
    oneByOne('B2CL', ['Invoice', 'Date'], large('invoice')),
    oneByOne('CDNUR', ['Credit note', 'Date', 'Invoice', 'Invoice date'], large('credit_note')),
    byHsn(taxed.flatMap(signedLines)),
    ranges(taxed),
  ];
}
