export interface PastedRow {
  /** As the text counts them, from 1. */
  line: number;
  cells: string[];
}

function cellsOf(text: string): string[] {
  const divider = ['\t', ';', '|', ','].find((sign) => text.replace(/"[^"]*"/g, '').includes(sign));
  if (!divider) return text.trim().replace(/# /g, '#').split(/\s+/);
  const cell = new RegExp(`(?:^|[${divider}])( *"(?:[^"]|"")*"(?=[${divider}]|$)|[^${divider}]*)`, 'g');
  // The space keeps an empty first cell from being passed over.
  return [...` ${text}`.matchAll(cell)].map(([, content = '']) => content);
}

/** Without the marks by which a spreadsheet keeps a cell as text: "123", ="123" and '123. */
function bare(cell: string): string {
  return cell
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim()
    .replace(/^=?"(.*)"$/, '$1')
    .replace(/^'/, '')
    .trim();
}

/** The rows of what was copied from a spreadsheet, a CSV file or a chat. Empty ones are left out. */
export function pastedRows(text: string): PastedRow[] {
  return text
    .replace(/\p{Cf}/gu, '')
    .split(/\r\n?|\n/)
    .map((row, index) => ({ line: index + 1, cells: cellsOf(row).map(bare) }))
    .filter(({ cells }) => cells.some(Boolean));
}
