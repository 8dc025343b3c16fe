import { ApiError } from '@porunai/kit/http/errors';
import { cellRef, readXlsx as readWorkbook, streamXlsxRows, type CellValue, type Sheet } from 'hucre/xlsx';
import { excerpt, fileError } from '../issues';
import { cleanText, MAX_COLUMNS, MAX_GRID_ROWS, type Cell, type Grid } from './grid';
import { assertWorkbookArchive } from './xlsx-archive';

/** The library fills the whole rectangle up to the furthest cell that it reads. */
const MAX_AREA = 10_000_000;

/** How far a sheet's values reach. Cells that are only formatted may reach much further. */
interface Extent {
  height: number;
  width: number;
}

async function sheetNames(bytes: Buffer): Promise<string[]> {
  const names: string[] = [];
  await readWorkbook(bytes, {
    sheets({ name }) {
      names.push(name);
      return false;
    },
  });
  return names;
}

/** Streams the sheet, so one beyond a limit is refused before it takes up memory. */
async function extentOf(bytes: Buffer, sheet: string): Promise<Extent | undefined> {
  const extent = { height: 0, width: 0 };
  let filledRows = 0;
  try {
    for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
      // Formulas that give nothing are often filled down a whole sheet.
      const last = values.findLastIndex((value) => value !== null && value !== '');
      if (last < 0) continue;
      extent.height = Math.max(extent.height, index + 1);
      extent.width = Math.max(extent.width, last + 1);
      if (++filledRows > MAX_GRID_ROWS) throw fileError('tooManyRows');
      if (extent.width > MAX_COLUMNS || extent.width * extent.height > MAX_AREA)
        throw fileError('farCell', { sheet: excerpt(sheet), cell: cellRef(index, last) });
    }
  } catch (error) {
    // A tab that holds only a chart has no worksheet.
    if (String(error).includes('missing worksheet file')) return undefined;
    throw error;
  }
  return extent;
}

/** An empty cell means "leave it alone", so an error or a formula with no result must not pass for one. */
function cellOf(value: CellValue, details: { type: string } | undefined): Cell {
  if (details?.type === 'error') return { issue: 'errorCell', shown: String(value) };
  if (details?.type === 'formula' && value === null) return { issue: 'formulaCell', shown: '=…' };
  if (value instanceof Date) return { issue: 'dateCell', shown: value.toJSON()?.slice(0, 10) ?? '?' };
  return typeof value === 'number' ? value : cleanText(String(value ?? ''));
}

/** A cell merged downwards counts for each of its rows. One merged sideways is a title, and counts once. */
function fillMerges(cells: Cell[][], merges: Sheet['merges'] = []): void {
  const mergedTo = new Map<number, number>();
  for (const { startRow, endRow, startCol } of merges.toSorted((a, b) => a.startRow - b.startRow)) {
    // Only a damaged workbook has merges that overlap.
    if (startRow <= (mergedTo.get(startCol) ?? -1)) continue;
    mergedTo.set(startCol, endRow);
    const cell = cells[startRow]?.[startCol];
    if (!cell) continue;
    for (const below of cells.slice(startRow + 1, endRow + 1))
      if (below.some((other) => other !== '')) below[startCol] = cell;
  }
}

function gridOf(sheet: Sheet): Grid {
  const cells = sheet.rows.map((values, row) =>
    values.map((value, column) => cellOf(value, sheet.cells?.get(`${row},${column}`))),
  );
  fillMerges(cells, sheet.merges);
  const rows = cells.flatMap((row, at) =>
    row.some((cell) => cell !== '') ? [{ number: at + 1, cells: row }] : [],
  );
  if (rows.length > MAX_GRID_ROWS) throw fileError('tooManyRows');
  return { sheet: sheet.name, isHidden: Boolean(sheet.hidden || sheet.veryHidden), rows };
}

async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const worksheets = new Set<string>();
  // Formulas with no result may go on below the last value.
  let [height, width] = [MAX_GRID_ROWS, 1];
  for (const name of await sheetNames(bytes)) {
    const extent = await extentOf(bytes, name);
    if (!extent) continue;
    worksheets.add(name);
    [height, width] = [Math.max(height, extent.height), Math.max(width, extent.width)];
  }
  const range = `A1:${cellRef(height - 1, width - 1)}`;
  return (await readWorkbook(bytes, { sheets: ({ name }) => worksheets.has(name), range })).sheets;
}

/** Every sheet of an .xlsx file. A formula gives the value that it last showed. */
export async function readXlsx(bytes: Buffer): Promise<Grid[]> {
  try {
    await assertWorkbookArchive(bytes);
    return (await readSheets(bytes)).map(gridOf);
  } catch (error) {
    throw error instanceof ApiError ? error : fileError('damaged');
  }
}
