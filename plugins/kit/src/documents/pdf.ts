import { buffer } from 'node:stream/consumers';
import { now } from '../clock';

export type Pdf = PDFKit.PDFDocument;

/** Width and height in points, of which an inch has 72. */
export const A4: [number, number] = [595.28, 841.89];

/** A PDF with more is made in a process of its own. */
export const MANY_PAGES = 20;

export const FONTS = {
  regular: '@expo-google-fonts/hind-madurai/400Regular/HindMadurai_400Regular.ttf',
  bold: '@expo-google-fonts/hind-madurai/600SemiBold/HindMadurai_600SemiBold.ttf',
};

/**
 * `draw` adds each page itself, and writes with pdf-text.ts: pdfkit's own `text` misshapes Tamil that touches Latin.
 * Pages stay open until it returns, so that it can go back and number them.
 */
export async function makePdf(title: string, draw: (pdf: Pdf) => unknown): Promise<Buffer> {
  // Loaded only now, because most processes never draw anything.
  const { default: Document } = await import('pdfkit');
  const pdf = new Document({
    autoFirstPage: false,
    bufferPages: true,
    margin: 0,
    size: A4,
    lang: 'en-IN',
    displayTitle: true,
    info: { Title: title, CreationDate: now() },
  });
  for (const [name, file] of Object.entries(FONTS)) pdf.registerFont(name, require.resolve(file));
  await draw(pdf);
  pdf.end();
  return buffer(pdf);
}

export function rule(pdf: Pdf, x: number, y: number, width: number, colour = '#c9c2b8'): void {
  pdf
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(0.5)
    .stroke(colour);
}
