import { parentPort, workerData } from 'node:worker_threads';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { toRupees } from '@porunai/domain/money/paise';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Sheet, SheetValue } from './workbook';

const WIDTH = { ofNumber: 12, ofTime: 17, most: 50, rowsLookedAt: 200 };

/** In a workbook _x0041_ means A, unless its first sign is itself written that way. */
function escaped(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

function cellOf(value: SheetValue): Extract<Cell, { value?: unknown }> | null {
  if (value === null || value === undefined) return null;
  // The Text format keeps "=…" from becoming a formula even when someone edits the cell.
  if (typeof value === 'string') return { type: String, value: escaped(value), format: '@' };
  if (typeof value === 'number') return { type: Number, value };
  if ('paise' in value) return { type: Number, value: toRupees(value.paise), format: '#,##0.00' };
  // A spreadsheet's times have no zone, and the library writes those of UTC.
  return 'day' in value
    ? { type: Date, value: new Date(toIndiaClock(value.day).slice(0, 10)), format: 'dd-mmm-yyyy' }
    : { type: Date, value: new Date(`${toIndiaClock(value)}Z`), format: 'dd-mmm-yyyy hh:mm' };
}

function fittingWidth(values: SheetValue[]): number {
  const lengths = values.map((value) =>
    typeof value === 'string' ? value.length : value instanceof Date ? WIDTH.ofTime : WIDTH.ofNumber,
  );
  return Math.min(Math.max(...lengths) + 2, WIDTH.most);
}

function boldRow(values: SheetValue[]): Cell[] {
  return values.map(cellOf).map((cell) => cell && { ...cell, fontWeight: 'bold' });
}

function bytesOf(sheets: Sheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map(({ name, columns, rows, foot }) => ({
      sheet: name,
      stickyRowsCount: 1,
      columns: columns.map(({ head, width }, at) => ({
        width: width ?? fittingWidth([head, ...rows.slice(0, WIDTH.rowsLookedAt).map((row) => row[at])]),
      })),
      data: [
        boldRow(columns.map(({ head }) => head)),
        ...rows.map((row) => row.map(cellOf)),
        ...(foot ? [boldRow(foot)] : []),
      ],
    })),
  ).toBuffer();
}

void bytesOf(workerData).then((bytes) => parentPort?.postMessage(bytes));
