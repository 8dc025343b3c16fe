import anyAscii from 'any-ascii';
import { isInFont } from './font-signs';
import type { Pdf } from './pdf';
import { romanise } from './romanise';

export interface TextStyle {
  /** In points. 9 unless given. */
  size?: number;
  isBold?: boolean;
  colour?: string;
  align?: 'left' | 'right' | 'center';
}

export interface TextBox extends TextStyle {
  x: number;
  y: number;
  width: number;
}

const SIZE = 9;
const LEADING = 1.4;
const TAMIL = /(\p{Script=Tamil}[\p{Script=Tamil} ]*)/u;
const graphemes = new Intl.Segmenter();

function useFont(pdf: Pdf, { isBold, size = SIZE }: TextStyle): void {
  pdf.font(isBold ? 'bold' : 'regular').fontSize(size);
}

/** What the font lacks becomes its plain form, or is spelled in Latin letters. Emoji and invisible signs are left out. */
function printable(text: string, spell: (sign: string) => string = anyAscii): string {
  const visible = text.normalize().replace(/[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '');
  return romanise(visible).replace(/[^\n -~]/gu, (sign) => {
    if (/[\s\p{Cc}]/u.test(sign)) return ' ';
    if (isInFont(sign)) return sign;
    if (/[\p{M}\p{Extended_Pictographic}\p{Regional_Indicator}]/u.test(sign)) return '';
    return (
      [...sign.normalize('NFKD')].filter((part) => !/\p{M}/u.test(part) && isInFont(part)).join('') ||
      spell(sign) ||
      '?'
    );
  });
}

/** For a document that was issued when such letters were not spelled out. */
export function withQuestionMarks(text: string): string {
  return printable(text, () => '?');
}

/** A stretch of text is shaped by the rules of its first script, so Tamil must stand apart. */
function runsOf(line: string): string[] {
  return line.split(TAMIL).filter(Boolean);
}

function widthOf(pdf: Pdf, line: string): number {
  return runsOf(line).reduce((width, run) => width + pdf.widthOfString(run), 0);
}

function wrap(pdf: Pdf, paragraph: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of paragraph.split(' ').filter(Boolean)) {
    // A word too long for any line is broken between letters, never inside one.
    const pieces =
      widthOf(pdf, word) > width ? [...graphemes.segment(word)].map(({ segment }) => segment) : [word];
    for (const [index, piece] of pieces.entries()) {
      const longer = line && index === 0 ? `${line} ${piece}` : line + piece;
      const isFull = line !== '' && widthOf(pdf, longer) > width;
      if (isFull) lines.push(line);
      line = isFull ? piece : longer;
    }
  }
  return line ? [...lines, line] : lines;
}

function linesOf(pdf: Pdf, text: string, box: Omit<TextBox, 'x' | 'y'>): string[] {
  useFont(pdf, box);
  return printable(text)
    .split('\n')
    .flatMap((paragraph) => wrap(pdf, paragraph, box.width));
}

/** Of a text on one line. */
export function widthOfText(pdf: Pdf, text: string, style: TextStyle): number {
  useFont(pdf, style);
  return widthOf(pdf, text);
}

export function heightOf(pdf: Pdf, text: string, box: Omit<TextBox, 'x' | 'y'>): number {
  return linesOf(pdf, text, box).length * (box.size ?? SIZE) * LEADING;
}

/**
 * Tamil's glyphs aren't in the order of its letters, so copying and searching need the letters too. A reader places
 * those rightly only if they are marked inside the save and restore that pdfkit puts around text.
 */
function writeTamil(pdf: Pdf, run: string, x: number, y: number): void {
  const { save, restore } = pdf;
  pdf.save = () => save.call(pdf).markContent('Span', { actual: run });
  pdf.restore = () => restore.call(pdf.endMarkedContent());
  pdf.text(run, x, y, { lineBreak: false });
  Object.assign(pdf, { save, restore });
}

/** Writes wrapped text, and gives the y below it. Empty lines take no room. It never starts a new page. */
export function write(pdf: Pdf, text: string, box: TextBox): number {
  let { y } = box;
  pdf.fillColor(box.colour ?? 'black');
  for (const line of linesOf(pdf, text, box)) {
    let x =
      box.x + (box.width - widthOf(pdf, line)) * { left: 0, center: 0.5, right: 1 }[box.align ?? 'left'];
    for (const run of runsOf(line)) {
      if (TAMIL.test(run)) writeTamil(pdf, run, x, y);
      else pdf.text(run, x, y, { lineBreak: false });
      x += pdf.widthOfString(run);
    }
    y += (box.size ?? SIZE) * LEADING;
  }
  return y;
}
