import { setImmediate } from 'node:timers/promises';
import { toRupees } from '@porunai/domain/money/paise';
import type { Sheet } from '@porunai/kit/documents/worksheet';
import { stringify } from 'csv-stringify/sync';
import { escapeCell } from '../cell-formats/escaping';
import { EXPORT_HEADINGS, type ExportCell } from './export-rows';

const ROWS_AT_ONCE = 500;
/** Excel calls a workbook with a longer cell damaged. */
const MAX_IN_CELL = 32_767;

function csvCell(cell: ExportCell): string {
  if (typeof cell === 'string') return escapeCell(cell.trim(), 'csv');
  return String(typeof cell === 'object' && cell ? toRupees(cell.paise) : (cell ?? ''));
}

/** Excel takes a CSV file for UTF-8, and so shows its Tamil, only if it starts with a byte-order mark. */
export async function exportCsv(rows: ExportCell[][]): Promise<Buffer> {
  // Where Excel parts cells at semicolons or tabs, what follows one must not start a cell of its own.
  const options = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const;
  const parts = [stringify([EXPORT_HEADINGS], { ...options, bom: true })];
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    parts.push(
      stringify(
        rows.slice(at, at + ROWS_AT_ONCE).map((row) => row.map(csvCell)),
        options,
      ),
    );
    await setImmediate();
  }
  return Buffer.from(parts.join(''));
}

/** What is too long for a cell is left out whole, since an empty cell changes nothing and a cut one would. */
export function exportSheet(rows: ExportCell[][]): Sheet {
  const cellOf = (cell: ExportCell): ExportCell =>
    typeof cell === 'string' ? (cell.length < MAX_IN_CELL && escapeCell(cell.trim(), 'xlsx')) || null : cell;
  return {
    name: 'Products',
    columns: EXPORT_HEADINGS.map((head) => ({ head })),
    rows: rows.map((row) => row.map(cellOf)),
  };
}
