import JsBarcode from 'jsbarcode';
import type { Pdf } from './pdf';

/** One dot of a 203 dpi label printer, in points. Bars of whole dots print evenly. */
const DOT = 72 / 203;
const MOST_DOTS = 3;
/** The clear space that a scanner needs on each side, in narrowest bars. */
const QUIET = 10;

/** Draws ASCII text as Code 128, in the middle of a box that includes its clear space. */
export function drawBarcode(
  pdf: Pdf,
  text: string,
  box: { x: number; y: number; width: number; height: number },
): void {
  const encoded: { encodings?: { data: string }[] } = {};
  JsBarcode(encoded, text, { format: 'CODE128' });
  const modules = encoded.encodings?.[0]?.data ?? '';
  const widest = box.width / (modules.length + 2 * QUIET);
  const unit = Math.min(Math.floor(widest / DOT), MOST_DOTS) * DOT || widest;
  const left = box.x + (box.width - modules.length * unit) / 2;
  for (const { 0: bar, index } of modules.matchAll(/1+/g))
    pdf.rect(left + index * unit, box.y, bar.length * unit, box.height);
  pdf.fill('black');
}
