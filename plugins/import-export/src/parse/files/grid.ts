import { MAX_IMPORT_ROWS } from '@porunai/domain/catalogue/import-fields';

/** A cell that holds no usable value. It is a problem only in a column that is read. */
export interface InvalidCell {
  issue: 'errorCell' | 'formulaCell' | 'dateCell' | 'quoteCell';
  shown: string;
}

/** Text is trimmed, and empty in an empty cell. Only a workbook has numbers. */
export type Cell = string | number | InvalidCell;

export interface GridRow {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

/** One sheet, or all of a text file, without its blank rows. */
export interface Grid {
  rows: GridRow[];
  sheet?: string;
  isHidden?: boolean;
  /** What parts the cells of a text file. */
  delimiter?: string;
}

/** The headings are looked for among so many rows. */
export const TOP_ROWS = 50;
export const MAX_GRID_ROWS = MAX_IMPORT_ROWS + TOP_ROWS;
export const MAX_COLUMNS = 1000;

export function textOf(cell: Cell | undefined): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return typeof cell === 'object' ? cell.shown : (cell ?? '');
}

/** Without what can't be seen. The joiners stay, since they shape letters. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])\p{Cc}|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu, '')
    .trim();
}

/** A for the first column, AA for the 27th. */
export function columnLetter(index: number): string {
  const before = index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}
