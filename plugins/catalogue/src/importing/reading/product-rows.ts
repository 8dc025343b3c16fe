import { textOf, type Cell, type GridRow } from './grid';
import type { Layout } from './layout';
import type { Remarks } from './remarks';
import { rowOf, type Row } from './row';
import { isFigure, type Column, type Table } from './table';

const TOTAL = /^((grand|sub|net)[ -]?)?totals?( (items|products|stock|value|amount|qty))? ?:?$|^மொத்தம்:?$/i;
const DITTO = /^("|”|“|〃|''|,,|-? ?do ?-|ditto)$/i;

function totalColumn({ cells }: GridRow, columns: Column[]): Column | undefined {
  const [first, ...others] = cells.flatMap((cell, at) => (cell === '' ? [] : at));
  const isSum = (cell: Cell | undefined): boolean => typeof cell !== 'string' || isFigure(cell);
  const isTotal = TOTAL.test(textOf(cells[first ?? 0])) && others.every((at) => isSum(cells[at]));
  return isTotal ? columns.find(({ index }) => index === first) : undefined;
}

/** Whether a line of text was cut at a comma that belongs to a cell, so that the later cells have slipped. */
function hasSlipped({ cells }: GridRow, headed: number, usual: number): boolean {
  if (cells.slice(headed).some(Boolean)) return true;
  const isCutFigure = (cell: Cell, at: number): boolean =>
    /(^|[^\d.])\d{1,2}$/.test(textOf(cells[at - 1])) && /^\d{3}(\.\d+)?(\/-)?$/.test(textOf(cell));
  return cells.length > Math.max(headed, usual) && cells.some(isCutFigure);
}

/** The table's rows that can speak of products, with ditto marks filled in. */
export function productRows(table: Table, { format }: Layout, remarks: Remarks): Row[] {
  const { columns, divider, headingWidth } = table;
  const widths = table.rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  const isExact = format === 'porunai';
  let above: Cell[] = [];
  return table.rows.flatMap((line) => {
    const total = totalColumn(line, columns);
    const cells = line.cells.map((cell, at) =>
      !isExact && DITTO.test(textOf(cell)) ? (above[at] ?? cell) : cell,
    );
    const row = rowOf({ number: line.number, cells }, remarks, isExact);
    above = cells;
    if (total) row.warn(total, 'totalRow');
    else if (divider && hasSlipped(line, headingWidth || usual, usual))
      row.refuse(
        columns.findLast(({ index }) => index < (headingWidth || usual)),
        'longRow',
      );
    return total ? [] : row;
  });
}
