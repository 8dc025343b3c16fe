import { textOf, type Cell, type GridRow } from '../files/grid';
import { quantityIn } from '../cells/stock';
import type { Layout } from './layout';
import type { IssueLog } from '../issues';
import { rowOf, type Row } from './row';
import { isFigure, type Column, type Table } from './table';

const TOTAL =
  /^((grand|sub|net)[ -]?)?totals?( (items|products|stock|value|amount|qty))? ?:?$|^(carried over|brought forward|மொத்தம்):?$/i;
const DITTO = /^("|”|“|〃|''|,,|-? ?do ?-|ditto)$/i;

/** A total has its word first, with only sums after it, or is a Grand Total wherever the names are. */
function totalColumn({ cells }: GridRow, columns: Column[], { fields, format }: Layout): Column | undefined {
  const { name } = fields;
  if (name && format !== 'porunai' && /^(grand|sub)[ -]?total$/i.test(textOf(cells[name.index]))) return name;
  const [first, ...others] = cells.flatMap((cell, at) => (cell === '' ? [] : at));
  const isSum = (cell: Cell | undefined): boolean =>
    typeof cell !== 'string' || isFigure(cell) || quantityIn(cell, '.') !== undefined;
  const isTotal = TOTAL.test(textOf(cells[first ?? 0])) && others.every((at) => isSum(cells[at]));
  return isTotal ? columns.find(({ index }) => index === first) : undefined;
}

/** Whether the cell at this place is the 250 of a 1,250 that was cut at its comma. */
function endsCutFigure(cells: Cell[], at: number): boolean {
  return /(^|[^\d.])\d{1,2}$/.test(textOf(cells[at - 1])) && /^\d{3}(\.\d+)?(\/-)?$/.test(textOf(cells[at]));
}

/** Gives a test of whether a line of text was cut at a comma that belongs to a cell, so that the later cells have shifted. */
function shiftedCellsTest(
  { rows, columns, delimiter, headingWidth }: Table,
  { fields }: Layout,
): (cells: Cell[]) => boolean {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  const last = columns.findLast((column) => column.key || Object.values(fields).includes(column));
  return (cells) => {
    if (!delimiter) return false;
    if (cells.slice(headingWidth || usual).some(Boolean)) return true;
    if (delimiter !== ',') return false;
    const isLong = cells.length > Math.max(headingWidth, usual);
    return isLong
      ? cells.some((_, at) => endsCutFigure(cells, at))
      : endsCutFigure(cells, (last?.index ?? 0) + 1);
  };
}

/** The table's rows that can speak of products, with ditto marks filled in. */
export function productRows(table: Table, layout: Layout, issues: IssueLog): Row[] {
  const { columns } = table;
  const hasShiftedCells = shiftedCellsTest(table, layout);
  const lastHeaded = columns.findLast(({ key }) => key);
  const isExact = layout.format === 'porunai';
  let above: Cell[] = [];
  return table.rows.flatMap((line) => {
    const total = totalColumn(line, columns, layout);
    const cells = line.cells.map((cell, at) =>
      !isExact && DITTO.test(textOf(cell)) ? (above[at] ?? cell) : cell,
    );
    const row = rowOf({ number: line.number, cells }, issues, isExact);
    above = cells;
    if (total) row.warn(total, 'totalRow');
    else if (hasShiftedCells(line.cells)) row.refuse(lastHeaded, 'longRow');
    return total ? [] : row;
  });
}
