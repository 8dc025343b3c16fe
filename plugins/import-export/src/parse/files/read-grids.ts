import type { Grid } from './grid';
import { fileError } from '../issues';
import { readCsv } from './csv';
import { readXlsx } from './xlsx';

const OTHER_FILES: [firstBytes: RegExp, kind: string][] = [
  [/^25504446/, 'a PDF'],
  [/^(89504e47|ffd8ff|47494638|52494646.{8}57454250)/, 'a picture'],
  [/^(1f8b|526172211a|377abcaf)/, 'a compressed archive'],
  [/^7b5c727466/, 'a Word document'],
];

/** A file's sheets. Its content says what kind it is, since a name's ending often lies. */
export async function readGrids(bytes: Buffer): Promise<Grid[]> {
  const start = bytes.toString('hex', 0, 12);
  if (start.startsWith('d0cf11e0')) throw fileError('oldExcel');
  const other = OTHER_FILES.find(([firstBytes]) => firstBytes.test(start));
  if (other) throw fileError('otherKind', { kind: other[1] });
  const grids = /^504b0[35]/.test(start) ? await readXlsx(bytes) : [readCsv(bytes)];
  const filled = grids.filter((grid) => grid.rows.length > 0);
  if (filled.length === 0) throw fileError('empty');
  return filled;
}
