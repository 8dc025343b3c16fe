import type { TillReceipt } from '@porunai/domain/api/orders/counter';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { Paise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { environment } from '@porunai/kit/config/environment';
import { isoTime } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { figure, placeOf, showsTax, titleOf } from './formatting';
import { labelOn, type Label } from './pdf/labels';
import { withLines, type Document } from './queries';
import { byRate } from './reports/gst-return';
import { documents, type LineRow } from './tables';

type Row = [label: string, value: string];

function present<Item>(items: (Item | false | '' | undefined)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

function sellerOf(invoice: Document): string[] {
  const { seller_legal_name: legalName, seller_gstin: gstin, seller_fssai: fssai } = invoice;
  return present([
    invoice.seller_name_ta,
    legalName !== invoice.seller_name && legalName,
    invoice.seller_address,
    invoice.seller_contact,
    gstin && `GSTIN ${gstin}`,
    fssai && `FSSAI ${fssai}`,
  ]);
}

function factsOf(invoice: Document): Row[] {
  const named = (label: Label): string => labelOn(invoice, label);
  return present<Row>([
    [named('Number'), invoice.number],
    [named('Date'), formatIndiaTime(isoTime(invoice.issued_at))],
    [named('Order'), invoice.order_number],
    [named('Buyer'), invoice.buyer_name],
    invoice.buyer_gstin && ['GSTIN', invoice.buyer_gstin],
    invoice.seller_gstin && [named('Place of supply'), placeOf(invoice)],
  ]);
}

function lineOf(invoice: Document, line: LineRow): TillReceipt['lines'][number] {
  const detail = present([
    `${line.quantity} × ${figure(line.price)}`,
    invoice.seller_gstin && line.hsn && `HSN ${line.hsn}`,
    showsTax(invoice) && `GST ${line.rate / 100}%`,
  ]);
  const amount = figure(line.price * line.quantity);
  return { name: line.name, nameTa: line.name_ta, detail: detail.join(' · '), amount };
}

function taxesOf(invoice: Document): Row[] {
  return byRate(invoice.lines).flatMap(({ rate, taxable, cgst, sgst, igst }): Row[] => {
    const value: Row = [`${labelOn(invoice, 'Taxable value')}, ${rate / 100}%`, figure(taxable)];
    if (rate === 0) return [value];
    if (invoice.supply !== 'local') return [value, [`IGST ${rate / 100}%`, figure(igst)]];
    return [value, [`CGST ${rate / 200}%`, figure(cgst)], [`SGST ${rate / 200}%`, figure(sgst)]];
  });
}

/** It says only what the invoice does, and what became of the cash. */
export async function tillReceiptOf(
  reference: string,
  cash: { tendered: Paise; change: Paise } | undefined,
): Promise<TillReceipt> {
  const [invoice] = await withLines(documents().where({ reference, kind: 'invoice' }));
  if (!invoice) throw new ApiError(404, 'NO_INVOICE', formatMessage('order.noInvoice'));
  const { lines, total } = invoice;
  const named = (label: Label): string => labelOn(invoice, label);
  const [discount, delivery] = [sumOf(lines, (line) => line.discount), sumOf(lines, (line) => line.delivery)];
  const notes = present<Label>([
    showsTax(invoice) && 'Prices include GST.',
    Boolean(invoice.is_composition) && 'Composition taxable person, not eligible to collect tax on supplies.',
    environment().demo && 'From a demo shop. Nothing was sold.',
  ]);
  return {
    title: named(titleOf(invoice)),
    shopName: invoice.seller_name,
    seller: sellerOf(invoice),
    facts: factsOf(invoice),
    lines: lines.map((line) => lineOf(invoice, line)),
    adjustments: present<Row>([
      discount > 0 && [named('Discount'), `-${figure(discount)}`],
      delivery > 0 && [named('Delivery'), figure(delivery)],
    ]),
    total: [named('Total'), `₹${figure(total)}`],
    payment: present<Row>([
      [present([invoice.remark, invoice.remark_ta]).join(' / '), figure(total)],
      cash && [named('Cash given'), figure(cash.tendered)],
      cash && [named('Change'), figure(cash.change)],
    ]),
    taxes: showsTax(invoice) ? taxesOf(invoice) : [],
    notes: notes.map((note) => labelOn(invoice, note, '\n')),
  };
}
