import type { jsPDF } from 'jspdf';
import { wrap } from './wrap-text';

// jsPDF's own font knows only Western letters, and it can't shape Tamil with any font. So whatever else a text
// has, the rupee sign included, the browser draws on a canvas, and that goes into the line as a picture.
const BEYOND_LATIN = /([^ -~\u00a0-\u00ff]+(?: +[^ -~\u00a0-\u00ff]+)*)/u;

const MM_PER_POINT = 25.4 / 72;
/** The size at which the canvas draws: about 600 dots an inch for ordinary text. */
const DRAWN_PX = 84;
/** The room that a picture leaves above and below the baseline and at its sides, in ems. */
const [ABOVE, BELOW, BESIDE] = [1.15, 0.5, 0.1];

export interface Style {
  /** In points. */
  size: number;
  colour: string;
  isBold?: boolean;
}

/** Places and widths are in millimetres, and `y` is the baseline. */
export interface TextWriter {
  write(text: string, x: number, y: number, style: Style): void;
  writeUpTo(text: string, right: number, y: number, style: Style): void;
  wrap(text: string, width: number, style: Style): string[];
}

/** `letters` has everything that will be written, so that the fonts for it are there first. */
export async function createTextWriter(pdf: jsPDF, family: string, letters: string): Promise<TextWriter> {
  const fontOf = (isBold?: boolean): string => `${isBold ? 600 : 400} ${DRAWN_PX}px ${family}`;
  // Without the shop's font, the device's own will do.
  await Promise.allSettled([false, true].map((isBold) => document.fonts.load(fontOf(isBold), letters)));
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;

  function runsOf(text: string, { size, isBold }: Style): { run: string; isDrawn: boolean; width: number }[] {
    pdf.setFont('helvetica', isBold ? 'bold' : 'normal').setFontSize(size);
    context.font = fontOf(isBold);
    const measure = (run: string, isDrawn: boolean): number =>
      isDrawn
        ? (context.measureText(run).width / DRAWN_PX) * size * MM_PER_POINT
        : // jsPDF writes without kerning, though it would measure with it.
          pdf.getStringUnitWidth(run, { doKerning: false }) * size * MM_PER_POINT;
    // Splitting on a group puts what it matched at the odd places.
    return text
      .replaceAll('\u202f', ' ')
      .split(BEYOND_LATIN)
      .map((run, index) => ({ run, isDrawn: index % 2 === 1, width: measure(run, index % 2 === 1) }))
      .filter(({ run }) => run);
  }

  function draw(run: string, x: number, y: number, width: number, style: Style): void {
    const em = style.size * MM_PER_POINT;
    canvas.width = Math.ceil((width / em + 2 * BESIDE) * DRAWN_PX);
    canvas.height = Math.ceil((ABOVE + BELOW) * DRAWN_PX);
    context.font = fontOf(style.isBold);
    context.fillStyle = style.colour;
    context.fillText(run, BESIDE * DRAWN_PX, ABOVE * DRAWN_PX);
    const [across, down] = [(canvas.width / DRAWN_PX) * em, (canvas.height / DRAWN_PX) * em];
    // Under one name, a picture that comes up again is stored once.
    const name = JSON.stringify([run, style.isBold, style.colour]);
    pdf.addImage(canvas.toDataURL(), 'PNG', x - BESIDE * em, y - ABOVE * em, across, down, name, 'FAST');
  }

  function write(text: string, left: number, y: number, style: Style): void {
    let x = left;
    for (const { run, isDrawn, width } of runsOf(text, style)) {
      if (isDrawn) draw(run, x, y, width, style);
      else pdf.setTextColor(style.colour).text(run, x, y);
      x += width;
    }
  }

  const widthOf = (text: string, style: Style): number =>
    runsOf(text, style).reduce((sum, { width }) => sum + width, 0);

  return {
    write,
    writeUpTo: (text, right, y, style) => write(text, right - widthOf(text, style), y, style),
    wrap: (text, width, style) => wrap(text, (line) => widthOf(line, style) <= width),
  };
}
