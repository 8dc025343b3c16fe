import type { Order, OrderItem } from '@porunai/domain/api/orders/orders';
import type { Shop } from '@porunai/domain/api/shop/shop';
import { localTime } from '@porunai/domain/time/india-time';
import { formatRupees } from '@porunai/domain/money/paise';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { jsPDF } from 'jspdf';
import { t } from '../../../text/t';
import { sumsOf } from '../../../ui/display/bill';
import {
  paidWith,
  paymentState,
  recipientLines,
  recipientTitle,
  refundLines,
  statusName,
} from '../order-display';
import { sellerLines } from './seller';
import { penFor, type Pen, type Style } from './pdf-text';

// Millimetres on an A4 page.
const [LEFT, MIDDLE, RIGHT, TOP, LAST_ROW, FOOT] = [18, 112, 192, 26, 250, 284];
const COLUMN = { nameWidth: 96, quantity: 132, price: 162 };
const LINE = 5.4;

interface Sheet {
  pdf: jsPDF;
  pen: Pen;
  look: Record<'brand' | 'title' | 'strong' | 'plain' | 'quiet', Style>;
  rule(y: number): void;
}

async function newSheet(letters: string): Promise<Sheet> {
  const token = (name: string): string =>
    getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const colour = token('--jaggery');
  const pdf = new jsPDF({ unit: 'mm', format: 'a4', putOnlyUsedFonts: true });
  return {
    pdf,
    pen: await penFor(pdf, token('--font-text'), letters),
    look: {
      brand: { size: 20, colour: token('--halwa'), isBold: true },
      title: { size: 14, colour, isBold: true },
      strong: { size: 10, colour, isBold: true },
      plain: { size: 10, colour },
      quiet: { size: 9, colour: token('--jaggery-soft') },
    },
    rule: (y) => void pdf.setDrawColor(token('--line-strong')).setLineWidth(0.15).line(LEFT, y, RIGHT, y),
  };
}

// Each of these starts at a baseline, and gives the next free one.

function paragraph(
  { pen }: Sheet,
  texts: string[],
  x: number,
  width: number,
  y: number,
  style: Style,
): number {
  const lines = texts.flatMap((text) => pen.wrap(text, width, style));
  const step = Math.max(LINE, style.size * 0.42);
  lines.forEach((line, index) => pen.write(line, x, y + index * step, style));
  return y + lines.length * step;
}

function heading(sheet: Sheet, order: Order, shop: Shop): number {
  const { pen, look } = sheet;
  const width = MIDDLE - LEFT - 8;
  pen.writeUpTo(t('receipt.title'), RIGHT, TOP, look.title);
  pen.writeUpTo(t('order.title', { number: order.orderNumber }), RIGHT, TOP + 8, look.strong);
  pen.writeUpTo(localTime(order.createdAt), RIGHT, TOP + 8 + LINE, look.quiet);
  let y = paragraph(sheet, [shop.shopName], LEFT, width + 40, TOP, look.brand);
  y = Math.max(paragraph(sheet, sellerLines(shop), LEFT, width + 30, y, look.quiet), TOP + 8 + 2 * LINE);
  sheet.rule(y);

  y += 9;
  pen.write(recipientTitle(order), LEFT, y, look.strong);
  pen.write(t('order.payment'), MIDDLE, y, look.strong);
  const payment = [
    paidWith(order),
    paymentState(order),
    ...refundLines(order),
    t('receipt.status', { status: statusName(order.status, order) }),
  ];
  return Math.max(
    paragraph(sheet, [order.name, ...recipientLines(order)], LEFT, width, y + LINE + 1, look.plain),
    paragraph(sheet, payment, MIDDLE, RIGHT - MIDDLE, y + LINE + 1, look.plain),
  );
}

function row(sheet: Sheet, [name = '', ...figures]: string[], y: number, style: Style): number {
  [COLUMN.quantity, COLUMN.price, RIGHT].forEach((right, index) =>
    sheet.pen.writeUpTo(figures[index] ?? '', right, y, style),
  );
  const next = paragraph(sheet, [name], LEFT, COLUMN.nameWidth, y, style);
  sheet.rule(next - 2.4);
  return next + 3;
}

function table(sheet: Sheet, items: OrderItem[], top: number): number {
  const titles = [t('receipt.item'), t('receipt.quantity'), t('receipt.price'), t('receipt.amount')];
  let y = row(sheet, titles, top, sheet.look.strong);
  for (const { name, weight, quantity, price, lineTotal } of items) {
    if (y > LAST_ROW) {
      sheet.pdf.addPage();
      y = row(sheet, titles, TOP, sheet.look.strong);
    }
    const cells = [
      packName(name, legiblePack(weight)),
      String(quantity),
      formatRupees(price),
      formatRupees(lineTotal),
    ];
    y = row(sheet, cells, y, sheet.look.plain);
  }
  return y;
}

function totals({ pdf, pen, look }: Sheet, order: Order, top: number): void {
  if (top > LAST_ROW) pdf.addPage();
  const y = top > LAST_ROW ? TOP : top;
  sumsOf(order).forEach(([name, amount], index, all) => {
    const style = index === all.length - 1 ? { ...look.strong, size: 12 } : look.plain;
    pen.write(name, COLUMN.quantity - 6, y + index * 7, style);
    pen.writeUpTo(amount, RIGHT, y + index * 7, style);
  });
}

export async function receiptOf(order: Order, shop: Shop): Promise<Blob> {
  const sheet = await newSheet(JSON.stringify([order, shop, formatRupees(0)]));
  const { pdf, pen, look } = sheet;
  pdf.setProperties({ title: `${t('receipt.title')} ${order.orderNumber}` });
  totals(sheet, order, table(sheet, order.items, heading(sheet, order, shop) + 8) + 2);

  const pages = pdf.getNumberOfPages();
  for (let page = 1; page <= pages; page++) {
    pdf.setPage(page);
    pen.write(t('receipt.note'), LEFT, FOOT, look.quiet);
    pen.writeUpTo(t('pager.place', { page, pages }), RIGHT, FOOT, look.quiet);
  }
  return pdf.output('blob');
}
