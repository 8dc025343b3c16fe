import { MAX_IMPORT_ROWS } from '@porunai/domain/catalogue/import-fields';
import { columnLetter, textOf, TOP_ROWS, type Cell, type Grid, type GridRow } from '../files/grid';
import { countKnownHeadings, headingKey, meaningOf, type Meaning } from './headings';
import { decimalSignOf, type DecimalSign } from '../cells/numbers';
import { excerpt, fileError } from '../issues';
import { unitIn } from '../cells/sizes';

export interface Column {
  index: number;
  /** Its heading, made unique. */
  name: string;
  /** The `headingKey` of its heading. Empty without one. */
  key: string;
  meaning: Meaning | undefined;
  /** Its first filled cells. */
  samples: string[];
  decimalSign: DecimalSign;
}

/** A grid with its headings found, and without the rows that only repeat or underline them. */
export interface Table extends Grid {
  /** 0 if the first row is already a product. */
  headingRow: number;
  /** How many cells that row has. */
  headingWidth: number;
  columns: Column[];
}

const SAMPLES = 200;

function filled(row: GridRow): string[] {
  return row.cells.map(textOf).filter(Boolean);
}

export function isFigure(text: string): boolean {
  return /^(₹|rs\.?)? ?-?\d[\d., ]{0,20}(\/-)?$/i.test(text);
}

/** The row with the most headings that we or the owner's mapping know. Failing that, the first as wide as the list. */
function headingPlace(rows: GridRow[], mapped: Set<string>): number {
  const top = rows.slice(0, TOP_ROWS);
  const scores = top.map((row) => {
    const named = filled(row).filter((text) => mapped.has(headingKey(excerpt(text)))).length;
    return 2 * named + (filled(row).some(isFigure) ? 0 : 0.5) + countKnownHeadings(row.cells);
  });
  const best = Math.max(...scores);
  if (best >= 2.5) return scores.indexOf(best);
  const widths = top.map((row) => filled(row).length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  return widths.findIndex((width) => width >= usual);
}

function isUnitNote(text: string): boolean {
  const bare = text.replace(/^[([](.*)[)\]]$/, '$1').replace(/^in /i, '');
  return /^(₹|rs\.?|inr|rupees|paise|%|days|-)$/i.test(bare) || unitIn(bare) !== undefined;
}

/** Headings may go on in a second row: the sizes under Price, or each column's unit. Gives both rows as one. */
function joinedHeadings(upper: string[], lower: string[]): string[] | undefined {
  const texts = Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => lower[at] ?? '');
  const news = texts.filter((text, at) => text && text !== upper[at]);
  const underSize = (at: number): boolean => meaningOf(upper[at] ?? '')?.field === 'size';
  const isHeading = (text: string, at: number): boolean =>
    !text || text === upper[at] || isUnitNote(text) || (!underSize(at) && meaningOf(text) !== undefined);
  if (news.length === 0 || !texts.every(isHeading)) return undefined;
  if (news.length === 1 && !news.every(isUnitNote)) return undefined;
  return texts.map((text, at) => {
    const above = upper[at] ?? '';
    if (!text || text === above || text === '-') return above;
    return isUnitNote(text) && above ? `${above} (${text.replace(/[()[\]]/g, '')})` : text;
  });
}

function columnsOf(headings: string[], rows: GridRow[], delimiter: string | undefined): Column[] {
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), headings.length);
  const texts: string[][] = Array.from({ length: width }, () => []);
  const figures: string[][] = Array.from({ length: width }, () => []);
  for (const row of rows) {
    row.cells.forEach((cell, at) => {
      if (cell !== '' && (texts[at]?.length ?? 0) < SAMPLES) texts[at]?.push(textOf(cell));
      if (typeof cell === 'string' && /^\D{0,5}\d+[.,][\d., ]{1,15}\D{0,5}$/.test(cell))
        figures[at]?.push(cell);
    });
  }
  const isCommaFile = decimalSignOf(figures.flat(), delimiter) === ',';
  const uses = new Map<string, number>();
  return texts.flatMap((samples, index) => {
    const heading = excerpt(headings[index] ?? '');
    if (!heading && samples.length === 0) return [];
    const name = heading || `Column ${columnLetter(index)}`;
    const use = (uses.get(name.toLowerCase()) ?? 0) + 1;
    uses.set(name.toLowerCase(), use);
    return {
      index,
      name: use > 1 ? `${name} (${use})` : name,
      key: headingKey(heading),
      meaning: meaningOf(heading),
      samples,
      decimalSign: isCommaFile ? ',' : decimalSignOf(figures[index] ?? [], delimiter),
    };
  });
}

function isRule(cells: Cell[]): boolean {
  return cells.every((cell) => typeof cell === 'string' && /^[-=_*~—–.: ]*$/.test(cell));
}

/** `mapped` are the columns that the owner's mapping names. */
export function tableOf(grid: Grid, mapped: string[]): Table {
  const place = headingPlace(grid.rows, new Set(mapped.map(headingKey).filter(Boolean)));
  const [first, second] = grid.rows.slice(place, place + 2).map((row) => row.cells.map(textOf));
  const isNamed = first?.some((text) => text && !isFigure(text) && mapped.includes(text));
  const hasHeadings = isNamed || !first?.some(isFigure) || countKnownHeadings(first) >= 3;
  const joined = hasHeadings && first && second ? joinedHeadings(first, second) : undefined;
  const headings = hasHeadings ? (joined ?? first ?? []) : [];

  const again = [first, joined && second].flatMap((texts) => (hasHeadings && texts ? [texts] : []));
  const isRepeat = ({ cells }: GridRow): boolean =>
    again.some((texts) => texts.every((text, at) => text.toLowerCase() === textOf(cells[at]).toLowerCase()));
  const rows = grid.rows.slice(place).filter((row) => !isRepeat(row) && !isRule(row.cells));
  if (rows.length > MAX_IMPORT_ROWS) throw fileError('tooManyRows');
  const headingRow = hasHeadings ? (grid.rows[place]?.number ?? 0) : 0;
  return {
    ...grid,
    rows,
    headingRow,
    headingWidth: headings.length,
    columns: columnsOf(headings, rows, grid.delimiter),
  };
}
