import { setImmediate } from 'node:timers/promises';
import { toRupees, type Paise } from '@porunai/domain/money/paise';
import { DAY_MS } from '@porunai/domain/time/durations';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { XML_DECLARATION, xmlText } from './xml';

/** A Date shows as a clock in India did, `day` as India's date alone, and `paise` as rupees with two decimals. */
export type SheetValue = string | number | Date | { day: Date } | { paise: Paise } | null | undefined;

export interface Sheet {
  /** At most 31 characters, and none of \ / ? * [ ] : */
  name: string;
  /** A column's width is in characters. Without one it fits what it holds. */
  columns: { head: string; width?: number }[];
  /** They are asked for only as the file is read. */
  rows: Iterable<SheetValue[]> | AsyncIterable<SheetValue[]>;
  /** So many columns at the right are summed, in a last row. */
  totals?: number;
}

export const SPREADSHEET_XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';

/** Excel's ids of number formats. Its Text format keeps "=…" from becoming a formula even when someone edits the cell. */
const FORMATS = { number: 0, text: 49, rupees: 4, day: 164, time: 165 };
const KINDS = Object.keys(FORMATS);

/** A style for each format, and then the same in bold. */
export const STYLES = `<styleSheet ${SPREADSHEET_XMLNS}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="dd-mmm-yyyy"/><numFmt numFmtId="165" formatCode="dd-mmm-yyyy hh:mm"/></numFmts>
<fonts count="2">${['', '<b/>'].map((weight) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`).join('')}</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${2 * KINDS.length}">${[0, 1]
  .flatMap((font) =>
    Object.values(FORMATS).map(
      (format) =>
        `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`,
    ),
  )
  .join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const WIDTH = { ofNumber: 12, ofTime: 17, most: 50 };
const ROWS_AT_ONCE = 200;
const DAYS_BEFORE_1970 = 25_569;

/** A spreadsheet counts days, and its times have no zone. */
function daysOf(time: Date): number {
  return Date.parse(`${toIndiaClock(time)}Z`) / DAY_MS + DAYS_BEFORE_1970;
}

function figureOf(value: Exclude<SheetValue, string | null | undefined>): [keyof typeof FORMATS, number] {
  if (typeof value === 'number') return ['number', value];
  if ('paise' in value) return ['rupees', toRupees(value.paise)];
  return 'day' in value ? ['day', Math.floor(daysOf(value.day))] : ['time', daysOf(value)];
}

function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function rowXml(values: SheetValue[], number: number, isBold = false): string {
  const cells = values.map((value, index) => {
    if (value === null || value === undefined || value === '') return '';
    const [kind, figure] = typeof value === 'string' ? ['text'] : figureOf(value);
    const start = `<c r="${columnName(index)}${number}" s="${KINDS.indexOf(kind) + (isBold ? KINDS.length : 0)}"`;
    if (typeof value !== 'string') return `${start}><v>${figure}</v></c>`;
    // In a workbook _x0041_ means A, unless its first sign is itself written that way.
    const text = xmlText(value).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
    return `${start} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  });
  return `<row r="${number}">${cells.join('')}</row>`;
}

function fittingWidth(values: SheetValue[]): number {
  const lengths = values.map((value) =>
    typeof value === 'string' ? value.length : value instanceof Date ? WIDTH.ofTime : WIDTH.ofNumber,
  );
  return Math.min(Math.max(...lengths) + 2, WIDTH.most);
}

function headXml({ columns }: Sheet, firstRows: SheetValue[][]): string {
  const widths = columns.map(({ head, width }, at) => {
    const own = width ?? fittingWidth([head, ...firstRows.map((row) => row[at])]);
    return `<col min="${at + 1}" max="${at + 1}" width="${own}" customWidth="1"/>`;
  });
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const heads = rowXml(
    columns.map(({ head }) => head),
    1,
    true,
  );
  return `${XML_DECLARATION}<worksheet ${SPREADSHEET_XMLNS}><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${heads}`;
}

/** There is always a last batch, though it may be empty. */
async function* batchesOf({ rows }: Sheet): AsyncGenerator<SheetValue[][]> {
  let batch: SheetValue[][] = [];
  for await (const row of rows) {
    if (batch.push(row) < ROWS_AT_ONCE) continue;
    yield batch;
    batch = [];
    // Shoppers are answered between one batch and the next.
    await setImmediate();
  }
  yield batch;
}

export async function* worksheetXml(sheet: Sheet): AsyncGenerator<string> {
  const { columns, totals = 0 } = sheet;
  const firstSummed = columns.length - totals;
  const sums = columns.slice(firstSummed).map(() => ({ paise: 0 }));
  let number = 1;
  for await (const batch of batchesOf(sheet)) {
    if (number === 1) yield headXml(sheet, batch);
    for (const row of batch)
      sums.forEach((sum, at) => (sum.paise += (row[firstSummed + at] as { paise: Paise }).paise));
    yield batch.map((row) => rowXml(row, ++number)).join('');
  }
  if (totals > 0)
    yield rowXml(['Total', ...columns.slice(1, firstSummed).map(() => null), ...sums], ++number, true);
  yield '</sheetData></worksheet>';
}
