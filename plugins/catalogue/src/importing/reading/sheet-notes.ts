import { MOST_COLUMNS, MOST_GRID_ROWS, type SpoiltCell } from './grid';
import { excerpt, refusedFile } from './remarks';

// The workbook library gives an error, an unworked formula and the lower cells of a merge all as empty cells.
// An empty cell means "leave it alone", so those are looked for here, in the sheet's own XML.

interface Address {
  row: number;
  /** From 0. */
  column: number;
}

export interface SheetNotes {
  isHidden: boolean;
  spoilt: (Address & { cell: SpoiltCell })[];
  merges: [from: Address, to: Address][];
}

/** The library fills the whole rectangle up to the furthest cell. */
const MOST_AREA = 10_000_000;
const CELL =
  /<(?:\w+:)?c\s([^<>]*)(?<!\/)>((?:<(?:\w+:)?f\b[^<>]*>[^<]*(?:<\/(?:\w+:)?f>)?)?)\s*(?:<(?:\w+:)?(v|is)\b[^<>]*>([^<]*))?/g;

function tags(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
}

function attribute(tag: string, name: RegExp): string {
  return name.exec(tag)?.[1] ?? '';
}

function addressOf(name: string): Address {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)$/.exec(name) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row ?? 0), column: column - 1 };
}

function spoiltCells(xml: string, sheet: string): SheetNotes['spoilt'] {
  const spoilt: SheetNotes['spoilt'] = [];
  const filled = { rows: 0, lastRow: 0, width: 0 };
  for (const [, tag = '', formula, holder, value = ''] of xml.matchAll(CELL)) {
    if (!formula && !holder) continue;
    const name = attribute(tag, /\br=["'](\w+)/);
    const type = attribute(tag, /\bt=["'](\w+)/);
    const address = addressOf(name);
    if (address.row > filled.lastRow) filled.rows += 1;
    filled.lastRow = Math.max(filled.lastRow, address.row);
    filled.width = Math.max(filled.width, address.column + 1);
    // Formulas that give nothing are often filled down a whole sheet.
    if (filled.rows > MOST_GRID_ROWS && value) throw refusedFile('tooManyRows');
    if (filled.width > MOST_COLUMNS || filled.width * filled.lastRow > MOST_AREA)
      throw refusedFile('farCell', { sheet: excerpt(sheet), cell: name });
    if (type === 'e') spoilt.push({ ...address, cell: { fault: 'errorCell', shown: value } });
    else if (formula && !value && !(holder && type === 'str') && holder !== 'is')
      spoilt.push({ ...address, cell: { fault: 'formulaCell', shown: '=…' } });
  }
  return spoilt;
}

/** In the order of the workbook's sheets. Refuses a sheet beyond the limits, before the library spends time on it. */
export function sheetNotes(parts: Map<string, string>): SheetNotes[] {
  const paths = new Map(
    tags(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship').map((tag) => [
      attribute(tag, /\bId=["']([^"']*)/),
      attribute(tag, /\bTarget=["']([^"']*)/).replace(/^(\/xl\/)?/, 'xl/'),
    ]),
  );
  return tags(parts.get('xl/workbook.xml') ?? '', 'sheet').map((tag) => {
    const xml = parts.get(paths.get(attribute(tag, /:id=["']([^"']*)/)) ?? '') ?? '';
    return {
      isHidden: /\bstate=["'](veryH|h)idden/.test(tag),
      spoilt: spoiltCells(xml, attribute(tag, /\bname="([^"]*)/)),
      merges: tags(xml, 'mergeCell').map((merge) => {
        const [from = '', to = ''] = attribute(merge, /\bref=["']([\w:]*)/).split(':');
        return [addressOf(from), addressOf(to)];
      }),
    };
  });
}
