import { rule, type Pdf } from './pdf';
import { heightOf, write, type TextBox, type TextStyle } from './pdf-text';

interface PdfColumn {
  head: string;
  /** Columns without one share what is left. */
  width?: number;
  align?: TextStyle['align'];
}

export interface PdfTable {
  x: number;
  y: number;
  width: number;
  size?: number;
  columns: PdfColumn[];
  rows: string[][];
  /** A last row in bold, which is never alone on its page. */
  foot?: string[];
  /** No row reaches below this. */
  bottom: number;
  /** Adds a page, and gives the y at which the table goes on. */
  nextPage(): number;
}

const PADDING = 3;

function boxesOf({ x, width, size, columns }: PdfTable): Omit<TextBox, 'y'>[] {
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0), 0);
  const share = (width - fixed) / columns.filter((column) => !column.width).length;
  let right = x;
  return columns.map(({ width: own = share, align }) => {
    right += own;
    return { x: right - own + PADDING, width: own - 2 * PADDING, align, size };
  });
}

/** Draws a table whose cells wrap and whose head repeats on each page. Gives the y below it. */
export function drawTable(pdf: Pdf, table: PdfTable): number {
  const { x, width, rows, foot } = table;
  const boxes = boxesOf(table);
  const head = table.columns.map((column) => column.head);
  const measure = (cells: string[], isBold = false): number =>
    2 * PADDING + Math.max(...boxes.map((box, at) => heightOf(pdf, cells[at] ?? '', { ...box, isBold })));

  let { y } = table;
  const draw = (cells: string[], isBold = false): void => {
    const height = measure(cells, isBold);
    if (cells === head) pdf.rect(x, y, width, height).fill('#f1ede6');
    boxes.forEach((box, at) => write(pdf, cells[at] ?? '', { ...box, isBold, y: y + PADDING }));
    y += height;
    rule(pdf, x, y, width);
  };

  for (const [index, row] of rows.entries()) {
    const withHead = index === 0 ? measure(head, true) : 0;
    const withFoot = foot && index === rows.length - 1 ? measure(foot, true) : 0;
    const isFull = y + withHead + measure(row) + withFoot > table.bottom;
    if (isFull) y = table.nextPage();
    if (isFull || index === 0) draw(head, true);
    draw(row);
  }
  if (foot) draw(foot, true);
  return y;
}
