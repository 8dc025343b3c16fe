import { setImmediate } from 'node:timers/promises';
import { countPacks } from '@porunai/domain/catalogue/pack';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { formatPaise } from '@porunai/domain/money/paise';
import { formatPhone } from '@porunai/domain/identity/phone';
import { isWeighed, totalOf } from '@porunai/domain/orders/preparation';
import type { Settings } from '@porunai/domain/settings/settings';
import { isoTime } from '@porunai/kit/db/database';
import { drawBarcode } from '@porunai/kit/documents/barcode';
import { drawLogo, type Letterhead } from '@porunai/kit/documents/letterhead';
import { makePdf, rule, type Pdf } from '@porunai/kit/documents/pdf';
import { drawTable } from '@porunai/kit/documents/pdf-table';
import { heightOf, write, type TextStyle } from '@porunai/kit/documents/pdf-text';
import type { OrderRow } from '../tables';
import type { Packing } from './label-content';

// Both are 4 × 6 inches and in black, so that one run of a label printer gives each parcel its label and its slip.

const PAGE: [number, number] = [288, 432];
const BOX = { x: 16, width: 256 };
const TOP = 16;
const BOTTOM = 416;
const BARCODE = { ...BOX, height: 30 };

type Sender = Pick<Settings, 'shopName' | 'address' | 'contactPhone'> & { letterhead?: Letterhead };
type Text = [text: string, style: TextStyle & { size: number }];

/** Writes some texts between two heights, all made smaller alike until they fit. Nothing is ever cut off. */
function writeFitted(pdf: Pdf, texts: Text[], top: number, bottom: number, box = BOX): void {
  const scaled = (scale: number): Text[] =>
    texts.map(([text, style]) => [text, { ...style, size: style.size * scale }]);
  const heightAt = (scale: number): number =>
    scaled(scale).reduce((sum, [text, style]) => sum + heightOf(pdf, text, { ...box, ...style }), 0);
  let scale = 1;
  while (heightAt(scale) > bottom - top) scale *= 0.92;
  scaled(scale).reduce((y, [text, style]) => write(pdf, text, { ...box, ...style, y }), top);
}

function packsIn({ lines }: Packing): string {
  const count = countPacks(lines);
  return count === 1 ? '1 pack' : `${count} packs`;
}

function titleOf({ order, position, parcelId }: Packing): string {
  if (order.recipient_count > 0) return parcelId;
  return `Order ${order.number}${position ? ` / ${position}` : ''}`;
}

function drawLabel(pdf: Pdf, parcel: Packing, sender: Sender): void {
  const { order, lines, cashToCollect: cash } = parcel;
  const { shopName, address, contactPhone, letterhead } = sender;
  pdf.addPage({ size: PAGE, margin: 0 });

  pdf.rect(BOX.x, 16, BOX.width, 40).lineWidth(1.5);
  if (cash) pdf.fill('black');
  else pdf.stroke('black');
  const payment = cash ? `COD: COLLECT ${formatPaise(cash)}` : 'PREPAID';
  write(pdf, payment, {
    ...BOX,
    y: 24,
    size: 18,
    isBold: true,
    align: 'center',
    colour: cash ? 'white' : 'black',
  });

  write(pdf, 'TO', { ...BOX, y: 66, isBold: true });
  const to: Text[] = [
    [order.recipient_name, { size: 20, isBold: true }],
    [order.street, { size: 15 }],
    [`${order.district}, ${order.state}`, { size: 15, isBold: true }],
  ];
  writeFitted(pdf, to, 79, 204);
  write(pdf, `PIN ${order.postal_code}`, { ...BOX, y: 204, size: 26, isBold: true });
  write(pdf, `Phone ${formatPhone(order.recipient_phone)}`, { ...BOX, y: 239, size: 15, isBold: true });

  rule(pdf, BOX.x, 268, BOX.width, 'black');
  const weight = lines.every(isWeighed) ? ` · ${totalOf(lines)} net` : '';
  write(pdf, titleOf(parcel), { ...BOX, y: 274, size: 13, isBold: true });
  write(pdf, packsIn(parcel) + weight, { ...BOX, y: 277, align: 'right' });
  drawBarcode(pdf, parcel.parcelId, { ...BARCODE, y: 296 });
  rule(pdf, BOX.x, 333, BOX.width, 'black');

  write(pdf, 'FROM', { ...BOX, y: 340, size: 8, isBold: true });
  const from: Text[] = [
    [shopName, { size: 11, isBold: true }],
    [address.replace(/,?\s*\n\s*/g, ', '), { size: 9 }],
    [contactPhone && `Phone ${contactPhone}`, { size: 9 }],
  ];
  const logo = drawLogo(pdf, letterhead, {
    x: BOX.x + BOX.width - 80,
    y: 342,
    width: 80,
    height: 52,
    align: 'right',
  });
  writeFitted(pdf, from, 351, BOTTOM, { ...BOX, width: BOX.width - (logo.width && logo.width + 8) });
}

/** A slip goes into the parcel, so it has no prices. Only what is still to be paid at the shop is written on it. */
function aboutOrder({ order, cashToCollect, position }: Packing, shopName: string): string {
  const cash = order.is_collected && cashToCollect;
  return [
    `Ordered from ${shopName} on ${formatIndiaTime(isoTime(order.created_at))}`,
    order.dispatch_date && `${order.is_collected ? 'Ready' : 'Leaves'} on ${formatDay(order.dispatch_date)}`,
    order.arrive_by && `Wanted by ${formatDay(order.arrive_by)}`,
    position && `Parcel ${position} of an order that is sent in parts`,
    cash && `To pay at the shop: ${formatPaise(cash)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function drawGiftNote(pdf: Pdf, order: OrderRow, top: number): number {
  const box = { x: BOX.x + 8, width: BOX.width - 16 };
  const from = order.buyer_name ? `A gift from ${order.buyer_name}` : 'A gift for you';
  // A note of many short lines must leave room for the packs.
  const lines = (order.gift_note ?? '').split('\n');
  const note = lines.join(lines.length > 6 ? ' ' : '\n');
  const underFrom = write(pdf, from, { ...box, y: top + 6, size: 10, isBold: true });
  const bottom = write(pdf, note, { ...box, y: underFrom, size: 11 }) + 6;
  pdf
    .rect(BOX.x, top, BOX.width, bottom - top)
    .lineWidth(0.75)
    .stroke('black');
  return bottom;
}

/** The logo, with the tagline beside it. */
function drawLetterhead(pdf: Pdf, { letterhead }: Sender): number {
  const logo = drawLogo(pdf, letterhead, { x: BOX.x, y: TOP, width: 110, height: 30 });
  const indent = logo.width && logo.width + 8;
  const beside = { x: BOX.x + indent, width: BOX.width - indent, y: TOP, size: 8 };
  const bottom = Math.max(
    TOP + logo.height,
    write(pdf, letterhead?.tagline ?? '', { ...beside, align: indent ? 'right' : 'left' }),
  );
  return bottom > TOP ? bottom + 4 : TOP;
}

function drawSlip(pdf: Pdf, parcel: Packing, rows: string[][], sender: Sender): void {
  const { order, lines } = parcel;
  const writeTitle = (title: string, top: number): number => {
    write(pdf, title, { ...BOX, y: top + 4, align: 'right' });
    return write(pdf, titleOf(parcel), { ...BOX, y: top, size: 13, isBold: true }) + 4;
  };

  pdf.addPage({ size: PAGE, margin: 0 });
  let y = writeTitle('Packing slip', drawLetterhead(pdf, sender));
  drawBarcode(pdf, parcel.parcelId, { ...BARCODE, y });
  y += BARCODE.height + 6;
  const where = order.is_collected ? 'to be collected' : order.district;
  y = write(pdf, `For ${order.recipient_name}, ${where}`, { ...BOX, y, size: 10, isBold: true });
  y = write(pdf, aboutOrder(parcel, sender.shopName), { ...BOX, y });
  if (order.gift_note !== null) y = drawGiftNote(pdf, order, y + 8);
  if (order.printed_at) {
    const warning = `REPRINT. Last printed ${formatIndiaTime(isoTime(order.printed_at))}: check that it is not packed twice.`;
    y = write(pdf, warning, { ...BOX, y: y + 4, isBold: true });
  }
  drawTable(pdf, {
    ...BOX,
    y: y + 8,
    size: 10,
    columns: [{ head: 'Item' }, { head: 'Pack', width: 70 }, { head: 'Qty', width: 34, align: 'right' }],
    rows,
    foot: ['Packs in all', '', String(countPacks(lines))],
    bottom: BOTTOM,
    nextPage() {
      pdf.addPage({ size: PAGE, margin: 0 });
      return writeTitle('Slip, continued', TOP);
    },
  });
}

export function drawLabels(
  sender: Sender,
  parcels: { parcel: Packing; rows: string[][] }[],
): Promise<Buffer> {
  return makePdf('Labels and packing slips', async (pdf) => {
    for (const { parcel, rows } of parcels) {
      if (!parcel.order.is_collected) drawLabel(pdf, parcel, sender);
      drawSlip(pdf, parcel, rows, sender);
      await setImmediate();
    }
  });
}
