import { groupBy } from '@porunai/domain/group-by';
import { amountInTamilWords } from '@porunai/domain/i18n/tamil/amount-in-words';
import { tamilPlaces } from '@porunai/domain/i18n/tamil/places';
import { amountInWords } from '@porunai/domain/money/amount-in-words';
import { sumOf, addUp } from '@porunai/domain/money/tax';
import { environment } from '@porunai/kit/config/environment';
import { drawLogo, type Letterhead } from '@porunai/kit/documents/letterhead';
import { A4, rule, type Pdf } from '@porunai/kit/documents/pdf';
import { drawTable } from '@porunai/kit/documents/pdf-table';
import { heightOf, withQuestionMarks, write } from '@porunai/kit/documents/pdf-text';
import { TABLE_SIZE, tableOfLines } from './lines-table';
import type { Document } from '../queries';
import { COLLECTED, dayOf, figure, isBillOfSupply, placeOf, showsTax, titleOf } from '../formatting';
import { labelOn, tamilOf, type Label } from './labels';

type Pair = [label: string, value: string];

const MARGIN = 36;
const PAGE = { x: MARGIN, width: A4[0] - 2 * MARGIN };
const LEFT = { x: MARGIN, width: 290 };
const RIGHT = { x: MARGIN + 313, width: PAGE.width - 313 };
const BOTTOM = A4[1] - 56;
const QUIET = { size: 8, colour: '#5c5148' };
const CLOSING_HEIGHT = 140;
const COMPOSITION = 'Composition taxable person, not eligible to collect tax on supplies.';

function writePairs(pdf: Pdf, { language }: Document, pairs: Pair[], top: number): number {
  const width = language === 'ta' ? 110 : 72;
  return pairs.reduce((y, [label, value]) => {
    write(pdf, label, { ...RIGHT, y, colour: QUIET.colour, ...(language === 'ta' && QUIET) });
    return write(pdf, value, { x: RIGHT.x + width, width: RIGHT.width - width, y, align: 'right' });
  }, top);
}

function factsOf(document: Document): Pair[] {
  const { invoice_number: cited, invoice_issued_at: citedAt, language } = document;
  const state = language === 'ta' ? tamilPlaces[document.place_of_supply] : '';
  const facts: ([Label, string] | null)[] = [
    ['Number', document.number],
    ['Date', dayOf(document.issued_at)],
    ['Order', document.order_number],
    cited ? ['Against invoice', cited] : ['Payment', `${document.remark}\n${document.remark_ta}`],
    citedAt ? ['Invoice date', dayOf(citedAt)] : null,
    document.seller_gstin ? ['Place of supply', `${placeOf(document)}\n${state ?? ''}`] : null,
    showsTax(document) ? ['Reverse charge', labelOn(document, 'No')] : null,
  ];
  return facts.filter((fact) => fact !== null).map(([label, value]) => [labelOn(document, label), value]);
}

/** However an address was typed, it must leave room for the goods. */
function inFewLines(address: string): string {
  return address.split('\n').length > 6 ? address.replace(/,?\s*\n\s*/g, ', ') : address;
}

/** The logo, the shop's name and its tagline. */
function drawName(pdf: Pdf, document: Document, letterhead: Letterhead | undefined): number {
  const { height } = drawLogo(pdf, letterhead, { x: MARGIN, y: MARGIN, width: 170, height: 48 });
  const name = { ...LEFT, y: MARGIN + (height && height + 6), size: height ? 13 : 18, isBold: true };
  const y = write(pdf, document.seller_name, { ...name, colour: letterhead?.color });
  const tagline = (document.language === 'ta' && letterhead?.tagline_ta) || letterhead?.tagline;
  return write(pdf, tagline ?? '', { ...LEFT, ...QUIET, y });
}

function drawHead(pdf: Pdf, document: Document, letterhead: Letterhead | undefined): number {
  const { seller_name: name, seller_gstin: gstin, seller_fssai: fssai } = document;
  const seller = [
    document.seller_name_ta,
    document.seller_legal_name === name ? '' : document.seller_legal_name,
    inFewLines(document.seller_address),
    document.seller_contact,
    gstin && `GSTIN ${gstin}`,
    fssai && `FSSAI ${fssai}`,
  ];
  const left = write(pdf, seller.join('\n'), { ...LEFT, y: drawName(pdf, document, letterhead) });
  const title = { ...RIGHT, y: MARGIN, size: 18, isBold: true, align: 'right' as const };
  const underEnglish = write(pdf, titleOf(document), title);
  const underTitle = write(pdf, tamilOf(document, titleOf(document)), {
    ...title,
    y: underEnglish,
    size: 11,
  });
  const top = Math.max(left, writePairs(pdf, document, factsOf(document), underTitle));
  // The rules want this at the top of the bill.
  const declared = document.is_composition ? labelOn(document, COMPOSITION, '\n') : '';
  const y = write(pdf, declared, { ...PAGE, y: top, isBold: true }) + 8;
  rule(pdf, PAGE.x, y, PAGE.width, letterhead?.color);

  const party = (box: typeof LEFT, label: Label, who: string, details: string): number => {
    const underLabel = write(pdf, labelOn(document, label), { ...box, ...QUIET, y: y + 8 });
    const underName = write(pdf, who, { ...box, y: underLabel, size: 10, isBold: true });
    return write(pdf, details, { ...box, y: underName });
  };
  const buyer = [
    inFewLines(document.buyer_address),
    document.buyer_gstin && `GSTIN ${document.buyer_gstin}`,
    document.buyer_contact,
  ];
  const address =
    document.recipient_address === COLLECTED ? labelOn(document, COLLECTED) : document.recipient_address;
  // A credit note may be for a parcel that never arrived.
  const receives = document.kind === 'invoice' ? 'Delivered to' : 'Recipient';
  return Math.max(
    party(LEFT, receives, document.recipient_name, address),
    party(RIGHT, document.buyer_gstin ? 'Billed to' : 'Buyer', document.buyer_name, buyer.join('\n')),
  );
}

function sumsOf(document: Document): Pair[] {
  const { kind, supply, lines, total, taxable, cgst, sgst, igst } = document;
  const named = (label: Label): string => labelOn(document, label);
  const delivery = sumOf(lines, (line) => line.delivery);
  const plain =
    kind === 'invoice' ? { [named('Goods')]: total - delivery, [named('Delivery')]: delivery } : {};
  const taxes = supply === 'local' ? { CGST: cgst, SGST: sgst } : { IGST: igst };
  const sums = showsTax(document) ? { [named('Taxable value')]: taxable, ...taxes } : plain;
  return Object.entries(sums).map(([label, paise]) => [label, `₹${figure(paise)}`]);
}

function notesOf(document: Document): string {
  const { kind, supply, remark, lines, layout, is_composition } = document;
  const [isInvoice, isTaxed] = [kind === 'invoice', showsTax(document)];
  const reason =
    !isInvoice && remark && `${labelOn(document, 'Reason')}: ${remark}${/[.!?]$/.test(remark) ? '' : '.'}`;
  const notes: (Label | false)[] = [
    isInvoice && isTaxed && 'Prices include GST.',
    isInvoice &&
      isTaxed &&
      lines.some(({ delivery }) => delivery > 0) &&
      'Delivery is shared among the items by value, and taxed with them.',
    isTaxed && supply === 'local' && 'CGST and SGST are each at half the rate shown.',
    isBillOfSupply(document) && !is_composition && 'These goods bear no GST.',
    layout > 1 &&
      Boolean(document.has_foreign_letters) &&
      'Letters that cannot be printed here are spelled roughly in English.',
  ];
  return [
    reason,
    !isInvoice && document.remark_ta,
    document.cod_fee > 0 &&
      `${labelOn(document, 'Cash on delivery fee, included in Delivery')}: ₹${figure(document.cod_fee)}`,
    ...notes.map((note) => note && labelOn(document, note, '\n')),
  ]
    .filter(Boolean)
    .join('\n');
}

function totalInWords({ total, language }: Document): string {
  return `${amountInWords(total)}\n${language === 'ta' ? amountInTamilWords(total) : ''}`;
}

function closingHeight(pdf: Pdf, document: Document): number {
  const right = CLOSING_HEIGHT + heightOf(pdf, `For ${document.seller_legal_name}`, RIGHT);
  if (document.layout === 1) return right;
  const words = heightOf(pdf, totalInWords(document), { ...LEFT, isBold: true });
  return Math.max(right, words + heightOf(pdf, notesOf(document), { ...LEFT, ...QUIET }) + 4);
}

function drawClosing(pdf: Pdf, document: Document, top: number): void {
  const underWords = write(pdf, totalInWords(document), { ...LEFT, y: top, isBold: true });
  write(pdf, notesOf(document), { ...LEFT, ...QUIET, y: underWords + 4 });

  const y = writePairs(pdf, document, sumsOf(document), top) + 3;
  const total = { ...RIGHT, y: y + 3, size: 12, isBold: true };
  rule(pdf, RIGHT.x, y, RIGHT.width);
  const label = labelOn(document, document.kind === 'invoice' ? 'Total' : 'Total credited');
  write(pdf, label, { ...total, ...(document.language === 'ta' && { size: 10, y: total.y + 2 }) });
  const underTotal = write(pdf, `₹${figure(document.total)}`, { ...total, align: 'right' });
  const signer = { ...RIGHT, align: 'right' as const };
  const signed = write(pdf, `For ${document.seller_legal_name}`, { ...signer, y: underTotal + 12 }) + 30;
  rule(pdf, RIGHT.x + 70, signed, RIGHT.width - 70);
  write(pdf, labelOn(document, 'Authorised signatory'), { ...signer, ...QUIET, y: signed + 2 });
}

/** The first layout printed a question mark for each letter that the font lacks, and an issued document never changes. */
function asIssued(document: Document): Document {
  const marked = <Row extends object>(row: Row): Row =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [
        name,
        typeof value === 'string' ? withQuestionMarks(value) : value,
      ]),
    ) as Row;
  return document.layout === 1 ? { ...marked(document), lines: document.lines.map(marked) } : document;
}

/** Each recipient's packs are stored apart, so that one can be credited. The page has one row for each pack and price. */
function withRecipientsTogether(document: Document): Document {
  if (document.recipient_count === 1) return document;
  const alike = groupBy(document.lines, ({ sku, name, hsn, price, rate }) =>
    [sku, name, hsn, price, rate].join(),
  );
  const lines = [...alike.values()].map((all) => {
    const sum = (part: 'quantity' | 'discount' | 'delivery'): number => sumOf(all, (line) => line[part]);
    return {
      ...all[0],
      ...addUp(all),
      quantity: sum('quantity'),
      discount: sum('discount'),
      delivery: sum('delivery'),
    };
  });
  return { ...document, lines };
}

/** Adds the pages of one invoice or credit note, and closes them. */
export function drawDocument(pdf: Pdf, stored: Document, letterhead: Letterhead | undefined): void {
  pdf.addPage();
  const document = asIssued(withRecipientsTogether(stored));
  const name = `${titleOf(document)} ${document.number}`;
  const nextPage = (): number =>
    write(pdf.addPage(), `${name}, ${labelOn(document, 'continued')}`, { ...PAGE, y: MARGIN, isBold: true }) +
    8;

  const y = drawHead(pdf, document, letterhead) + 12;
  const table = { ...PAGE, ...tableOfLines(pdf, document), y, size: TABLE_SIZE, bottom: BOTTOM, nextPage };
  const underTable = drawTable(pdf, table) + 10;
  drawClosing(
    pdf,
    document,
    underTable + closingHeight(pdf, document) > BOTTOM + 20 ? nextPage() : underTable,
  );

  const { start, count: pages } = pdf.bufferedPageRange();
  const foot = { ...PAGE, ...QUIET, y: A4[1] - MARGIN };
  for (let page = 0; page < pages; page++) {
    pdf.switchToPage(start + page);
    if (environment().demo) write(pdf, labelOn(document, 'From a demo shop. Nothing was sold.'), foot);
    write(pdf, `${document.number} · Page ${page + 1} of ${pages}`, { ...foot, align: 'right' });
  }
  pdf.flushPages();
}
