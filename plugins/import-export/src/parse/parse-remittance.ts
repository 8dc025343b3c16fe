import type { RemittanceReport } from '@porunai/domain/api/money/remittances';
import type { Paise } from '@porunai/domain/money/paise';
import {
  dayKeyOf,
  REMITTANCE_FIELDS,
  type RemittanceField,
  type RemittedCash,
} from '@porunai/domain/money/remittances';
import { codeIn, isZero, priceIn } from './cells/numeric-fields';
import { textOf } from './files/grid';
import { readGrids } from './files/read-grids';
import { attempt, CellError, createIssueLog, excerpt } from './issues';
import { mappedColumns, namedColumn } from './table/mapping';
import { rowOf, type FilledCell } from './table/row';
import { tableOf, type Column, type Table } from './table/table';

/** How the owner mapped an earlier sheet that had these headings. */
export interface RemittanceLayout {
  headings: string[];
  mapping: Partial<Record<RemittanceField, string>>;
}

export interface RemittanceOptions {
  mapping?: Partial<Record<RemittanceField, string | null>>;
  sheet?: string;
  layouts?: RemittanceLayout[];
}

export type RemittanceLine = RemittedCash & { row: number; trackingNumber: string };

export interface RemittanceFile extends Pick<RemittanceReport, 'sheet' | 'problems'> {
  lines: RemittanceLine[];
  /** How many rows name a parcel and no amount. */
  empty: number;
}

type Fields = Partial<Record<RemittanceField, Column>>;

const SAMPLES_SHOWN = 3;
const TOTAL = /\b(sub)?totals?\b/i;
/** A cell that says only that, so that a buyer called Total Foods makes no line of totals. */
const TOTAL_LABEL =
  /^\W*((grand|sub|net|page)\W?)?totals?(\W+(cod|amount|value|remitted|payable|paid|parcels|shipments|awbs?|rs|inr))*[^a-z]*$/i;
/** A line of totals may count its parcels under the tracking numbers. */
const COUNT = /^\d{1,5}( [a-z]+)?$/i;

function keysOf(names: string, endings: string[]): string[] {
  return names.split(' ').flatMap((name) => ['', ...endings].map((ending) => name + ending));
}

/** As `headingKey`s. */
const HEADINGS: Record<RemittanceField, string[]> = {
  trackingNumber: keysOf('awb airwaybill waybill tracking consignment docket article', [
    'no',
    'number',
    'code',
    'id',
  ]),
  amount: keysOf(
    'amount cod codamount codamt codvalue codcollected collectedamount amountcollected remitted remittedamount amountremitted remittanceamount netamount',
    ['rs', 'inr'],
  ),
  reference: keysOf('utr bankutr bankreference bankref neft', ['no', 'number']),
  paidOn: keysOf(
    'date remittancedate remitteddate remittedon paymentdate paiddate paidon transferdate settlementdate utrdate',
    [],
  ),
};

/** Money is not guessed at: where two columns could be one field, the owner says which. */
function recognisedIn({ columns }: Table): Fields {
  const found: Fields = {};
  for (const field of REMITTANCE_FIELDS) {
    const [column, other] = columns.filter(({ key }) => HEADINGS[field].includes(key));
    if (!other) found[field] = column;
  }
  return found;
}

function amountIn(cell: FilledCell): Paise {
  if (isZero(cell.text.replace(/^(₹|rs\.?|inr) ?/i, ''))) return 0;
  const amount = attempt(() => priceIn(cell, false));
  if (amount === undefined) throw new CellError('notAmount');
  return amount;
}

function numberIn(cell: FilledCell): string {
  return excerpt(codeIn(cell).replace(/^'/, ''));
}

/** One that was shortened to 4.12346E+11, and then saved again, has all its digits but not the right ones. */
function referenceIn(cell: FilledCell): string {
  return numberIn(cell).replace(/^\d{6}0{6,}$/, '');
}

function linesIn(table: Table, fields: Fields): Omit<RemittanceFile, 'sheet'> {
  const issues = createIssueLog();
  const lines: RemittanceLine[] = [];
  let empty = 0;
  for (const gridRow of table.rows) {
    const row = rowOf(gridRow, issues, false);
    const named = row.text(fields.trackingNumber);
    const isLabelled = gridRow.cells.some((cell) => TOTAL_LABEL.test(textOf(cell)));
    if (TOTAL.test(named) || (isLabelled && (!/\d/.test(named) || COUNT.test(named)))) continue;
    // A note, or a row whose number is missing.
    if (!/\d/.test(named)) {
      if (/[1-9]/.test(row.text(fields.amount))) row.refuse(fields.trackingNumber, 'noTrackingNumber');
      continue;
    }
    const trackingNumber = row.read(fields.trackingNumber, numberIn)?.value ?? '';
    const amount = row.read(fields.amount, amountIn)?.value;
    // A reference that a spreadsheet has shortened counts as none, and costs the row nothing.
    const reference = row.read(fields.reference, referenceIn, 'mangledCode')?.value ?? '';
    const day = dayKeyOf(row.text(fields.paidOn));
    if (row.isRefused) continue;
    if (amount) lines.push({ row: row.number, trackingNumber, amount, reference, day });
    else empty += 1;
  }
  return { lines, empty, problems: issues.all().problems };
}

function rememberedIn({ columns }: Table, layouts: RemittanceLayout[]): Fields | undefined {
  const names = columns.map(({ name }) => name).join('\n');
  const { mapping } = layouts.find(({ headings }) => headings.join('\n') === names) ?? {};
  return (
    mapping &&
    Object.fromEntries(
      Object.entries(mapping).map(([field, heading]) => [
        field,
        columns.find(({ name }) => name === heading),
      ]),
    )
  );
}

/** Of a workbook it reads the named sheet, or else the first that has tracking numbers. */
export async function parseRemittance(
  bytes: Buffer,
  { mapping = {}, sheet, layouts = [] }: RemittanceOptions,
): Promise<RemittanceFile> {
  const grids = await readGrids(bytes);
  const named = new Map(
    REMITTANCE_FIELDS.flatMap((field) =>
      mapping[field] === undefined ? [] : [[field, mapping[field] || null] as const],
    ),
  );
  const headings = [
    ...[...named.values()].flatMap((name) => name ?? []),
    ...layouts.flatMap((layout) => Object.values(layout.mapping)),
    ...Object.values(HEADINGS).flat(),
  ];
  const asked = grids.filter((grid) => (sheet ? grid.sheet === sheet : !grid.isHidden));
  const tables = (asked.length > 0 ? asked : grids).map((grid) => tableOf(grid, headings));
  const knownIn = (one: Table): Fields => rememberedIn(one, layouts) ?? recognisedIn(one);
  const hasParcels = (one: Table): unknown =>
    mapping.trackingNumber ? namedColumn(one, mapping.trackingNumber) : knownIn(one).trackingNumber;
  const table = tables.find(hasParcels) ?? (tables[0] as Table);

  const fields = mappedColumns(table, REMITTANCE_FIELDS, named, knownIn(table));
  const needsMapping = !fields.trackingNumber || !fields.amount;
  return {
    ...(needsMapping ? { lines: [], empty: 0, problems: [] } : linesIn(table, fields)),
    sheet: {
      needsMapping,
      names: grids.flatMap((grid) => grid.sheet ?? []),
      name: table.sheet,
      columns: table.columns.map(({ name, samples }) => ({
        heading: name,
        samples: samples.slice(0, SAMPLES_SHOWN).map(excerpt),
      })),
      mapping: Object.fromEntries(Object.entries(fields).map(([field, column]) => [field, column.name])),
    },
  };
}
