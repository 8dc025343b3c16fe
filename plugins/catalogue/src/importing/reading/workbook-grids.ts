import { ApiError } from '@porunai/kit/http/errors';
import readWorkbook from 'read-excel-file/universal';
import { MOST_GRID_ROWS, tidied, type Cell, type Grid } from './grid';
import { refusedFile } from './remarks';
import { sheetNotes, type SheetNotes } from './sheet-notes';
import { workbookParts } from './workbook-parts';

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return { fault: 'dateCell', shown: value.toJSON()?.slice(0, 10) ?? '?' };
  return typeof value === 'number' ? value : tidied(String(value ?? ''));
}

function gridOf(sheet: string, data: unknown[][], notes: SheetNotes | undefined): Grid {
  const cells = data.map((row) => row.map(cellOf));
  for (const { row, column, cell } of notes?.spoilt ?? []) (cells[row - 1] ??= [])[column] = cell;
  // A cell merged downwards speaks for each of its rows. One merged sideways is a title, and is said once.
  const mergedTo = new Map<number, number>();
  for (const [from, to] of notes?.merges.toSorted(([a], [b]) => a.row - b.row) ?? []) {
    // Only a damaged workbook has merges that overlap.
    if (from.row <= (mergedTo.get(from.column) ?? 0)) continue;
    mergedTo.set(from.column, to.row);
    const cell = cells[from.row - 1]?.[from.column];
    for (const below of cell ? cells.slice(from.row, to.row) : [])
      if (cell && below.some((other) => other !== '')) below[from.column] = cell;
  }
  const rows = cells.flatMap((row, at) =>
    row.some((cell) => cell !== '') ? [{ number: at + 1, cells: Array.from(row, (cell) => cell ?? '') }] : [],
  );
  if (rows.length > MOST_GRID_ROWS) throw refusedFile('tooManyRows');
  return { sheet, isHidden: notes?.isHidden, rows };
}

/** Every sheet of an .xlsx file. A formula gives the value that it last showed. */
export async function workbookGrids(bytes: Buffer): Promise<Grid[]> {
  try {
    const notes = sheetNotes(await workbookParts(bytes));
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }, at) => gridOf(sheet, data ?? [], notes[at]));
  } catch (error) {
    throw error instanceof ApiError ? error : refusedFile('damaged');
  }
}
