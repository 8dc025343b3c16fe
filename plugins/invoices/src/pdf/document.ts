import { amountInWords } from '@porunai/domain/money/amount-in-words';
import { sumOf } from '@porunai/domain/money/tax';
import { environment } from '@porunai/kit/config/environment';
import { A4, rule, type Pdf } from '@porunai/kit/documents/pdf';
import { drawTable } from '@porunai/kit/documents/pdf-table';
import { heightOf, write } from '@porunai/kit/documents/pdf-text';
import { TABLE_SIZE, tableOfLines } from './lines-table';
import type { Document } from '../queries';
import { dayOf, figure, placeOf, titleOf } from '../formatting';

type Pair = [label: string, value: string];

const MARGIN = 36;
const PAGE = { x: MARGIN, width: A4[0] - 2 * MARGIN };
const LEFT = { x: MARGIN, width: 290 };
const RIGHT = { x: MARGIN + 313, width: PAGE.width - 313 };
const BOTTOM = A4[1] - 56;
const QUIET = { size: 8, colour: '#5c5148' };
const CLOSING_HEIGHT = 140;

function writePairs(pdf: Pdf, pairs: Pair[], top: number): number {
  return pairs.reduce((y, [label, value]) => {
    write(pdf, label, { ...RIGHT, y, colour: QUIET.colour });
    return write(pdf, value, { x: RIGHT.x + 72, width: RIGHT.width - 72, y, align: 'right' });
  }, top);
}

function factsOf(document: Document): Pair[] {
  const { invoice_number: cited, invoice_issued_at: citedAt } = document;
  const facts: (Pair | null)[] = [
    ['Number', document.number],
    ['Date', dayOf(document.issued_at)],
    ['Order', document.order_number],
    cited ? ['Against invoice', cited] : ['Payment', document.remark],
    citedAt ? ['Invoice date', dayOf(citedAt)] : null,
    document.seller_gstin ? ['Place of supply', placeOf(document)] : null,
    document.seller_gstin ? ['Reverse charge', 'No'] : null,
  ];
  return facts.filter((fact) => fact !== null);
}

/** However an address was typed, it must leave room for the goods. */
function inFewLines(address: string): string {
  return address.split('\n').length > 6 ? address.replace(/,?\s*\n\s*/g, ', ') : address;
}

function drawHead(pdf: Pdf, document: Document): number {
  const { seller_name: name, seller_gstin: gstin, seller_fssai: fssai } = document;
  const seller = [
    document.seller_legal_name === name ? '' : document.seller_legal_name,
    inFewLines(document.seller_address),
    document.seller_contact,
    gstin && `GSTIN ${gstin}`,
    fssai && `FSSAI ${fssai}`,
  ];
  const big = { y: MARGIN, size: 18, isBold: true };
  const left = write(pdf, seller.join('\n'), { ...LEFT, y: write(pdf, name, { ...LEFT, ...big }) });
  const underTitle = write(pdf, titleOf(document), { ...RIGHT, ...big, align: 'right' });
  const y = Math.max(left, writePairs(pdf, factsOf(document), underTitle)) + 8;
  rule(pdf, PAGE.x, y, PAGE.width);

  const party = (box: typeof LEFT, label: string, who: string, details: string): number => {
    const underLabel = write(pdf, label, { ...box, ...QUIET, y: y + 8 });
    const underName = write(pdf, who, { ...box, y: underLabel, size: 10, isBold: true });
    return write(pdf, details, { ...box, y: underName });
  };
  const buyer = [
    inFewLines(document.buyer_address),
    document.buyer_gstin && `GSTIN ${document.buyer_gstin}`,
    document.buyer_contact,
  ];
  // A credit note may be for a parcel that never arrived.
  const receives = document.kind === 'invoice' ? 'Delivered to' : 'Recipient';
  return Math.max(
    party(LEFT, receives, document.recipient_name, document.recipient_address),
    party(RIGHT, document.buyer_gstin ? 'Billed to' : 'Buyer', document.buyer_name, buyer.join('\n')),
  );
}

function sumsOf({ kind, seller_gstin, supply, lines, total, ...tax }: Document): Pair[] {
  const delivery = sumOf(lines, (line) => line.delivery);
  const plain = kind === 'invoice' ? { Goods: total - delivery, Delivery: delivery } : {};
  const taxes = supply === 'local' ? { CGST: tax.cgst, SGST: tax.sgst } : { IGST: tax.igst };
  const sums = seller_gstin ? { 'Taxable value': tax.taxable, ...taxes } : plain;
  return Object.entries(sums).map(([label, paise]) => [label, `₹${figure(paise)}`]);
}

function notesOf({ kind, seller_gstin, supply, remark, lines }: Document): string {
  const hasDelivery = lines.some(({ delivery }) => delivery > 0);
  const notes =
    kind === 'credit_note'
      ? [remark && `Reason: ${remark}${/[.!?]$/.test(remark) ? '' : '.'}`]
      : [
          seller_gstin && 'Prices include GST.',
          seller_gstin && hasDelivery && 'Delivery is shared among the items by value, and taxed with them.',
        ];
  const halves = seller_gstin && supply === 'local' && 'CGST and SGST are each at half the rate shown.';
  return [...notes, halves].filter(Boolean).join('\n');
}

function drawClosing(pdf: Pdf, document: Document, top: number): void {
  const underWords = write(pdf, amountInWords(document.total), { ...LEFT, y: top, isBold: true });
  write(pdf, notesOf(document), { ...LEFT, ...QUIET, y: underWords + 4 });

  const y = writePairs(pdf, sumsOf(document), top) + 3;
  const total = { ...RIGHT, y: y + 3, size: 12, isBold: true };
  rule(pdf, RIGHT.x, y, RIGHT.width);
  write(pdf, document.kind === 'invoice' ? 'Total' : 'Total credited', total);
  const underTotal = write(pdf, `₹${figure(document.total)}`, { ...total, align: 'right' });
  const signer = { ...RIGHT, align: 'right' as const };
  const signed = write(pdf, `For ${document.seller_legal_name}`, { ...signer, y: underTotal + 12 }) + 30;
  rule(pdf, RIGHT.x + 70, signed, RIGHT.width - 70);
  write(pdf, 'Authorised signatory', { ...signer, ...QUIET, y: signed + 2 });
}

/** Adds the pages of one invoice or credit note, and closes them. */
export function drawDocument(pdf: Pdf, document: Document): void {
  const name = `${titleOf(document)} ${document.number}`;
  const nextPage = (): number =>
    write(pdf.addPage(), `${name}, continued`, { ...PAGE, y: MARGIN, isBold: true }) + 8;

  const y = drawHead(pdf.addPage(), document) + 12;
  const table = { ...PAGE, ...tableOfLines(document), y, size: TABLE_SIZE, bottom: BOTTOM, nextPage };
  const underTable = drawTable(pdf, table) + 10;
  const needed = CLOSING_HEIGHT + heightOf(pdf, `For ${document.seller_legal_name}`, RIGHT);
  drawClosing(pdf, document, underTable + needed > BOTTOM + 20 ? nextPage() : underTable);

  const { start, count: pages } = pdf.bufferedPageRange();
  const foot = { ...PAGE, ...QUIET, y: A4[1] - MARGIN };
  for (let page = 0; page < pages; page++) {
    pdf.switchToPage(start + page);
    if (environment().demo) write(pdf, 'From a demo shop. Nothing was sold.', foot);
    write(pdf, `${document.number} · Page ${page + 1} of ${pages}`, { ...foot, align: 'right' });
  }
  pdf.flushPages();
}
