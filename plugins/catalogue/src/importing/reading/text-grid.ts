import { isUtf8 } from 'node:buffer';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { MOST_COLUMNS, MOST_GRID_ROWS, tidied, TOP_ROWS, type Cell, type Grid, type GridRow } from './grid';
import { countKnownHeadings } from './headings';
import { refusedFile } from './remarks';

const DIVIDERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 64 * 1024;
/** Blank ones too. Excel may save all of a sheet's rows as bare commas. */
const MOST_RECORDS = 4 * MOST_GRID_ROWS;
const STRICT: Options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true };
const LENIENT: Options = { ...STRICT, relax_quotes: true, ltrim: true };

function decoded(bytes: Buffer): string {
  const start = bytes.subarray(0, 400);
  const hasZeros = start.filter((byte) => byte === 0).length > start.length / 10;
  if (/^(fffe|feff)/.test(start.toString('hex')) || hasZeros) return iconv.decode(bytes, 'utf-16');
  const text = iconv.decode(bytes, 'utf-8');
  // One damaged byte must not turn a whole file's Tamil into Latin letters.
  return isUtf8(bytes) || /[\u0b80-\u0bff₹]/.test(text) ? text : iconv.decode(bytes, 'windows-1252');
}

function refuseOtherText(text: string): void {
  const start = text.slice(0, 2000);
  if ((start.match(/(?![\s\x80-\x9f])\p{Cc}|[\p{Co}\p{Cn}]/gu)?.length ?? 0) > 1 + start.length / 50)
    throw refusedFile('otherKind', { kind: 'some other kind of file' });
  if (/^\s*<(\?xml|!doctype|html|table|meta|head)\b/i.test(start))
    throw refusedFile('otherKind', { kind: 'a web page or an XML file' });
  if (/^\s*(\[\s*)?\{\s*"/.test(start)) throw refusedFile('otherKind', { kind: 'a JSON file' });
}

/** The sign that brings out the most headings, or else that cuts the most rows into equally many cells. */
function dividerOf(text: string): string {
  const scores = DIVIDERS.map((delimiter) => {
    const options = { ...LENIENT, delimiter, to: TOP_ROWS, skip_records_with_error: true };
    const rows: string[][] = parse(text.slice(0, SAMPLE_LENGTH), options);
    const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
    const evenness = widths.map((width) => widths.filter((other) => other === width).length + width / 1e6);
    const headings = Math.max(1, ...rows.map(countKnownHeadings));
    return headings * (TOP_ROWS + 1) + Math.max(0, ...evenness);
  });
  return DIVIDERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function cellOf(text: string, isLenient: boolean): Cell {
  if (!text) return text;
  // Read leniently, a cell keeps the opening mark for which no proper closing one came.
  return isLenient && /^"[^"\r\n]*[\r\n]/.test(text) ? { fault: 'quoteCell', shown: text } : tidied(text);
}

function rowsOf(text: string, delimiter: string, options: Options): GridRow[] {
  const rows: GridRow[] = [];
  let records = 0;
  parse(text, {
    ...options,
    delimiter,
    skip_empty_lines: true,
    on_record(record: string[], { empty_lines: emptyLines }) {
      if (record.length > MOST_COLUMNS) throw refusedFile('tooManyColumns', { limit: MOST_COLUMNS });
      records += 1;
      const cells = record.map((cell) => cellOf(cell, options === LENIENT));
      if (cells.some(Boolean)) rows.push({ number: records + emptyLines, cells });
      if (rows.length > MOST_GRID_ROWS || records > MOST_RECORDS) throw refusedFile('tooManyRows');
      return null;
    },
  });
  return rows;
}

function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t \r\n\x1a'.includes(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

/** Reads CSV or TSV, as any program saves them. */
export function textGrid(bytes: Buffer): Grid {
  const whole = decoded(bytes);
  refuseOtherText(whole);
  // Excel obeys such a first line, and doesn't count it as a row.
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*\r?\n/i.exec(whole) ?? [];
  const text = withoutBlankEnd(whole.slice(hint.length));
  const divider = named ?? dividerOf(text);
  let row = 1;
  for (const options of [STRICT, LENIENT]) {
    try {
      return { divider, rows: rowsOf(text, divider, options) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      row = Number(error.records) + Number(error.empty_lines) + 1;
    }
  }
  throw refusedFile('openQuote', { row });
}
