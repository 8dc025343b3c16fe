import { CsvError, parse, type Options } from 'csv-parse/sync';
import { decodeText } from './decode';
import { MAX_COLUMNS, MAX_GRID_ROWS, cleanText, TOP_ROWS, type Cell, type Grid, type GridRow } from './grid';
import { countKnownHeadings } from '../table/headings';
import { fileError } from '../issues';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 64 * 1024;
/** Blank ones too. Excel may save all of a sheet's rows as bare commas. */
const MAX_RECORDS = 4 * MAX_GRID_ROWS;
const STRICT: Options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true };
const LENIENT: Options = { ...STRICT, relax_quotes: true, ltrim: true };

function assertDelimitedText(text: string): void {
  const start = text.slice(0, 2000);
  if ((start.match(/(?![\s\x80-\x9f])\p{Cc}|[\p{Co}\p{Cn}]/gu)?.length ?? 0) > 1 + start.length / 50)
    throw fileError('otherKind', { kind: 'some other kind of file' });
  if (/^\s*<(\?xml|!doctype|html|table|meta|head)\b/i.test(start))
    throw fileError('otherKind', { kind: 'a web page or an XML file' });
  if (/^\s*(\[\s*)?\{\s*"/.test(start)) throw fileError('otherKind', { kind: 'a JSON file' });
}

/** The sign that brings out the most headings, or else that cuts the most rows into equally many cells. */
function detectDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const options = { ...LENIENT, delimiter, to: TOP_ROWS, skip_records_with_error: true };
    const rows: string[][] = parse(text.slice(0, SAMPLE_LENGTH), options);
    const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
    const evenness = widths.map((width) => widths.filter((other) => other === width).length + width / 1e6);
    const headings = Math.max(1, ...rows.map(countKnownHeadings));
    return headings * (TOP_ROWS + 1) + Math.max(0, ...evenness);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function cellOf(text: string, isLenient: boolean): Cell {
  if (!text) return text;
  // Read leniently, a cell keeps the opening mark for which no proper closing one came.
  return isLenient && /^"[^"\r\n]*[\r\n]/.test(text) ? { issue: 'quoteCell', shown: text } : cleanText(text);
}

function rowsOf(text: string, delimiter: string, options: Options): GridRow[] {
  const rows: GridRow[] = [];
  let records = 0;
  parse(text, {
    ...options,
    delimiter,
    skip_empty_lines: true,
    on_record(record: string[], { empty_lines: emptyLines }) {
      if (record.length > MAX_COLUMNS) throw fileError('tooManyColumns', { limit: MAX_COLUMNS });
      records += 1;
      const cells = record.map((cell) => cellOf(cell, options === LENIENT));
      if (cells.some(Boolean)) rows.push({ number: records + emptyLines, cells });
      if (rows.length > MAX_GRID_ROWS || records > MAX_RECORDS) throw fileError('tooManyRows');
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
export function readCsv(bytes: Buffer): Grid {
  const whole = decodeText(bytes);
  assertDelimitedText(whole);
  // Excel obeys such a first line, and doesn't count it as a row.
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*\r?\n/i.exec(whole) ?? [];
  const text = withoutBlankEnd(whole.slice(hint.length));
  const delimiter = named ?? detectDelimiter(text);
  let row = 1;
  for (const options of [STRICT, LENIENT]) {
    try {
      return { delimiter, rows: rowsOf(text, delimiter, options) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      row = Number(error.records) + Number(error.empty_lines) + 1;
    }
  }
  throw fileError('openQuote', { row });
}
