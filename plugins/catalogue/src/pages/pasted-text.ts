// What is copied from a spreadsheet or from Word comes with tabs. This makes Markdown of it.

const LINES_WITH_TABS = /^(?:[^\n\t]*\t[^\n]*(?:\n|$)){2,}/gm;
const LIST_MARK = /^[ \t]*(?:[-*]|(?:\d+|[a-z])[.)])\t/;
/** A spreadsheet puts quotes around a cell that has a line break. */
const QUOTED_CELL = /(?<=^|\t)"([^"\t\n]*(?:\n[^"\t\n]+){1,20})"(?=\t|$)/gm;

function tableOf(lines: string[]): string {
  const [head = [], ...rows] = lines.map((line) => line.replaceAll('|', '\\|').split('\t'));
  const columns = Math.max(head.length, ...rows.map((cells) => cells.length));
  const heads = Array.from({ length: columns }, (_, at) => head[at] ?? '');
  const table = [heads, heads.map(() => '-'), ...rows].map((cells) => `|${cells.join('|')}|`);
  return `\n${table.join('\n')}\n\n`;
}

export function withPastedText(text: string): string {
  return text
    .replace(/^[•·]\t/gm, '- ')
    .replace(QUOTED_CELL, (whole, cell: string, at: number, all: string) =>
      [all[at - 1], all[at + whole.length]].includes('\t') ? cell.replaceAll('\n', ' ') : whole,
    )
    .replace(LINES_WITH_TABS, (pasted) => {
      const lines = pasted.split('\n').filter((line) => line.trim());
      const isTable =
        !LIST_MARK.test(pasted) && lines.some((line) => !LIST_MARK.test(line) && line.trim().includes('\t'));
      return isTable ? tableOf(lines) : pasted;
    });
}
