import { setImmediate } from 'node:timers/promises';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import type { Diet } from '@porunai/domain/catalogue/rules/product';
import { bestBeforeOf, type Batch } from '@porunai/domain/freshness/batches';
import {
  perPage,
  STICKER_SHEETS,
  type SheetName,
  type StickerSheet,
} from '@porunai/domain/freshness/sticker-sheets';
import { formatPaise } from '@porunai/domain/money/paise';
import { settings } from '@porunai/kit/config/settings';
import { drawBarcode, leastBarcodeWidth } from '@porunai/kit/documents/barcode';
import { A4, makePdf, type Pdf } from '@porunai/kit/documents/pdf';
import { heightOf, write } from '@porunai/kit/documents/pdf-text';
import { invalid } from '@porunai/kit/http/errors';
import type { SoldPack } from '../boxes/on-sale';

const MM = 72 / 25.4;
/** Between the columns of an A4 sheet. Its rows touch. */
const GAP = 2.5 * MM;
/** A printer may be off by this much. */
const PADDING = 2 * MM;
/** Of the plain lines, in points. The smallest gives capitals a millimetre high. */
const SIZES = [11, 10, 9, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5];
const MARK = { size: 4 * MM, room: 5 * MM };
const DAY = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });

/** Every pack must show a batch or a lot. With no code, the day of making is its lot. */
type Lot = Pick<Batch, 'madeOn' | 'bestBefore'> & { code?: string };

interface Line {
  text: string;
  scale?: number;
  isBold?: boolean;
  /** It leaves room for the veg mark. */
  isName?: boolean;
}

function linesOf({ listing: { facts, notes }, pack }: SoldPack, batch: Lot): Line[] {
  const { shopName, fssai } = settings();
  const dayText = (day: string): string => DAY.format(new Date(day));
  const bestBefore = batch.bestBefore ?? bestBeforeOf(batch.madeOn, notes.shelfLifeDays);
  const isFood = notes.diet !== 'Not food';
  const net = legiblePack(`${pack.value}${pack.unit}`).replace(/(?<=\d)(?=[a-z])/, ' ');
  const lot = batch.code ? `Batch ${batch.code}` : `Lot ${batch.madeOn.slice(2).replaceAll('-', '')}`;
  return [
    { text: [facts.name, pack.variant].filter(Boolean).join(' · '), scale: 1.25, isBold: true, isName: true },
    { text: facts.nameTa, isName: true },
    { text: `Net ${net} · MRP ${formatPaise(pack.mrp ?? pack.listPrice)} incl. of all taxes`, isBold: true },
    { text: `${lot} · Made ${dayText(batch.madeOn)}` },
    { text: bestBefore ? `Best before ${dayText(bestBefore)}` : '', isBold: true },
    { text: notes.allergens && `Allergens: ${notes.allergens}` },
    { text: [shopName, isFood && fssai && `FSSAI ${fssai}`].filter(Boolean).join(' · ') },
  ];
}

/** A green dot or a brown triangle, in a square. The shapes tell them apart on a printer that has only black. */
function drawMark(pdf: Pdf, diet: Diet | null, x: number, y: number): void {
  if (diet !== 'Vegetarian' && diet !== 'Non-vegetarian') return;
  const { size } = MARK;
  const colour = diet === 'Vegetarian' ? '#00722f' : '#7a3410';
  const at = (across: number, down: number): [number, number] => [x + across * size, y + down * size];
  pdf.rect(x, y, size, size).lineWidth(0.9).stroke(colour);
  if (diet === 'Vegetarian') pdf.circle(...at(0.5, 0.5), size * 0.28).fill(colour);
  else pdf.polygon(at(0.5, 0.2), at(0.82, 0.78), at(0.18, 0.78)).fill(colour);
}

/** Gives what draws one sticker, in the largest type that fits. Where none does it refuses, so nothing is ever cut off. */
function fitSticker(
  pdf: Pdf,
  sheet: StickerSheet,
  known: SoldPack,
  batch: Lot,
): (x: number, y: number) => void {
  const [width, height] = [sheet.width * MM - 2 * PADDING, sheet.height * MM - 2 * PADDING];
  const code = known.pack.barcode ?? known.pack.sku;
  const barHeight = Math.max(5 * MM, height * 0.16);
  const lines = linesOf(known, batch);
  const styleOf = ({ scale = 1, isBold, isName }: Line, size: number) => ({
    ...{ size: size * scale, isBold },
    width: width - (isName ? MARK.room : 0),
  });
  const codeStyle = (size: number) => ({ width, size: Math.min(size, 7), align: 'center' }) as const;
  const barsTop = (size: number): number => height - barHeight - heightOf(pdf, code, codeStyle(size));
  const heights = (some: Line[], size: number): number =>
    some.reduce((sum, line) => sum + heightOf(pdf, line.text, styleOf(line, size)), 0);
  const [names, facts] = [lines.filter(({ isName }) => isName), lines.filter(({ isName }) => !isName)];
  const factsTop = (size: number): number => Math.max(MARK.size + 1, heights(names, size));
  const size = SIZES.find((one) => factsTop(one) + heights(facts, one) <= barsTop(one));
  if (!size || leastBarcodeWidth(code) > width) throw invalid({ sheet: 'stickers.tooSmall' });

  return (left, top) => {
    const [x, y] = [left + PADDING, top + PADDING];
    const writeAll = (some: Line[], from: number): number =>
      some.reduce((at, line) => write(pdf, line.text, { ...styleOf(line, size), x, y: at }), from);
    writeAll(names, y);
    writeAll(facts, y + factsTop(size));
    drawMark(pdf, known.listing.notes.diet, x + width - MARK.size, y);
    drawBarcode(pdf, code, { x, y: y + barsTop(size), width, height: barHeight });
    write(pdf, code, { ...codeStyle(size), x, y: y + barsTop(size) + barHeight });
  };
}

/** The top left corner of a page's sticker, counted along the rows. */
function cornerOf({ width, height, grid }: StickerSheet, place: number): [x: number, y: number] {
  if (!grid) return [0, 0];
  const [across, down] = [width * MM + GAP, height * MM];
  const [left, top] = [(A4[0] - grid.columns * across + GAP) / 2, (A4[1] - grid.rows * down) / 2];
  return [left + (place % grid.columns) * across, top + Math.floor(place / grid.columns) * down];
}

export async function stickersFile(
  known: SoldPack,
  batch: Lot,
  { sheet: name, count, skip = 0 }: { sheet: SheetName; count: number; skip?: number },
): Promise<{ name: string; type: 'pdf'; bytes: Buffer }> {
  const sheet: StickerSheet = STICKER_SHEETS[name];
  if (skip >= perPage(sheet)) throw invalid({ skip: 'stickers.skip' });
  const bytes = await makePdf('Stickers', async (pdf) => {
    const draw = fitSticker(pdf, sheet, known, batch);
    for (let at = skip; at < skip + count; at++) {
      const place = at % perPage(sheet);
      if (at === skip || place === 0)
        pdf.addPage({ size: sheet.grid ? A4 : [sheet.width * MM, sheet.height * MM], margin: 0 });
      draw(...cornerOf(sheet, place));
      await setImmediate();
    }
  });
  return { name: `stickers-${known.pack.sku}-${batch.madeOn}`, type: 'pdf', bytes };
}
