import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import type { Shop } from '@porunai/domain/api/shop/shop';
import { localTime } from '@porunai/domain/time/india-time';
import { formatRupees } from '@porunai/domain/money/paise';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { jsPDF } from 'jspdf';
import { contentsText } from '@porunai/domain/catalogue/box';
import { t } from '../../../text/t';
import { totalRows } from '../../../ui/display/bill';
import { paidWith, paymentState, recipientLines, recipientTitle, moneyLines } from '../order-display';
import { itemsTogether } from '../parcels';
import { progressText } from '../progress';
import { sellerLines } from './seller';
import { createTextWriter, type TextWriter, type Style } from './pdf-text';

// Millimetres on an A4 page.
const [LEFT, MIDDLE, RIGHT, TOP, LAST_ROW, FOOT] = [18, 112, 192, 26, 250, 284];
const COLUMN = { nameWidth: 96, quantity: 132, price: 162 };
const LINE = 5.4;

interface Sheet {
  pdf: jsPDF;
  writer: TextWriter;
  styles: Record<'brand' | 'title' | 'strong' | 'plain' | 'quiet', Style>;
  rule(y: number): void;
}

async function newSheet(letters: string): Promise<Sheet> {
  const token = (name: string): string =>
    getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const colour = token('--ink');
  const pdf = new jsPDF({ unit: 'mm', format: 'a4', putOnlyUsedFonts: true });
  return {
    pdf,
    writer: await createTextWriter(pdf, token('--font-text'), letters),
    styles: {
      brand: { size: 20, colour: token('--brand'), isBold: true },
      title: { size: 14, colour, isBold: true },
      strong: { size: 10, colour, isBold: true },
      plain: { size: 10, colour },
      quiet: { size: 9, colour: token('--ink-soft') },
    },
    rule: (y) => void pdf.setDrawColor(token('--line-strong')).setLineWidth(0.15).line(LEFT, y, RIGHT, y),
  };
}

// Each of these starts at a baseline, and gives the next free one.

function paragraph(
  { writer }: Sheet,
  texts: string[],
  x: number,
  width: number,
  y: number,
  style: Style,
): number {
  const lines = texts.flatMap((text) => writer.wrap(text, width, style));
  const step = Math.max(LINE, style.size * 0.42);
  lines.forEach((line, index) => writer.write(line, x, y + index * step, style));
  return y + lines.length * step;
}

function heading(sheet: Sheet, order: Order, shop: Shop): number {
  const { writer, styles } = sheet;
  const width = MIDDLE - LEFT - 8;
  writer.writeUpTo(t('receipt.title'), RIGHT, TOP, styles.title);
  writer.writeUpTo(t('order.title', { number: order.orderNumber }), RIGHT, TOP + 8, styles.strong);
  writer.writeUpTo(localTime(order.createdAt), RIGHT, TOP + 8 + LINE, styles.quiet);
  let y = paragraph(sheet, [shop.shopName], LEFT, width + 40, TOP, styles.brand);
  y = Math.max(paragraph(sheet, sellerLines(shop), LEFT, width + 30, y, styles.quiet), TOP + 8 + 2 * LINE);
  sheet.rule(y);

  y += 9;
  writer.write(recipientTitle(order), LEFT, y, styles.strong);
  writer.write(t('order.payment'), MIDDLE, y, styles.strong);
  const payment = [
    paidWith(order),
    paymentState(order),
    ...moneyLines(order),
    t('receipt.status', { status: progressText(order) }),
  ];
  return Math.max(
    paragraph(sheet, [order.name, ...recipientLines(order)], LEFT, width, y + LINE + 1, styles.plain),
    paragraph(sheet, payment, MIDDLE, RIGHT - MIDDLE, y + LINE + 1, styles.plain),
  );
}

function row(sheet: Sheet, [name = '', ...figures]: string[], y: number, style: Style): number {
  [COLUMN.quantity, COLUMN.price, RIGHT].forEach((right, index) =>
    sheet.writer.writeUpTo(figures[index] ?? '', right, y, style),
  );
  const next = paragraph(sheet, [name], LEFT, COLUMN.nameWidth, y, style);
  sheet.rule(next - 2.4);
  return next + 3;
}

function table(sheet: Sheet, items: OrderItem[], top: number): number {
  const titles = [t('receipt.item'), t('receipt.quantity'), t('receipt.price'), t('receipt.amount')];
  let y = row(sheet, titles, top, sheet.styles.strong);
  for (const { name, weight, quantity, price, lineTotal, contents } of items) {
    if (y > LAST_ROW) {
      sheet.pdf.addPage();
      y = row(sheet, titles, TOP, sheet.styles.strong);
    }
    const cells = [
      [packName(name, legiblePack(weight)), contents && contentsText(contents)].filter(Boolean).join(': '),
      String(quantity),
      formatRupees(price),
      formatRupees(lineTotal),
    ];
    y = row(sheet, cells, y, sheet.styles.plain);
  }
  return y;
}

function totals({ pdf, writer, styles }: Sheet, order: Order, top: number): void {
  if (top > LAST_ROW) pdf.addPage();
  const y = top > LAST_ROW ? TOP : top;
  totalRows(order).forEach(([name, amount], index, all) => {
    const style = index === all.length - 1 ? { ...styles.strong, size: 12 } : styles.plain;
    writer.write(name, COLUMN.quantity - 6, y + index * 7, style);
    writer.writeUpTo(amount, RIGHT, y + index * 7, style);
  });
}

export async function receiptOf(order: Order, shop: Shop): Promise<Blob> {
  const sheet = await newSheet(JSON.stringify([order, shop, formatRupees(0)]));
  const { pdf, writer, styles } = sheet;
  pdf.setProperties({ title: `${t('receipt.title')} ${order.orderNumber}` });
  totals(sheet, order, table(sheet, itemsTogether(order), heading(sheet, order, shop) + 8) + 2);

  const pages = pdf.getNumberOfPages();
  for (let page = 1; page <= pages; page++) {
    pdf.setPage(page);
    writer.write(t('receipt.note'), LEFT, FOOT, styles.quiet);
    writer.writeUpTo(t('pager.place', { page, pages }), RIGHT, FOOT, styles.quiet);
  }
  return pdf.output('blob');
}
