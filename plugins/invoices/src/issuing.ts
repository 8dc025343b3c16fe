import { together } from '@porunai/kit/db/database';
import { insertAll } from '@porunai/kit/db/inserts';
import { addressInLines, type Address } from '@porunai/domain/delivery/address';
import { groupBy } from '@porunai/domain/group-by';
import { creditLines, type NamedGoods } from '@porunai/domain/money/credit-notes';
import { hasForeignLetters } from '@porunai/domain/i18n/scripts';
import type { Language } from '@porunai/domain/i18n/locale';
import { placeOfSupply } from '@porunai/domain/money/place-of-supply';
import type { Paise } from '@porunai/domain/money/paise';
import { gstCodeOf, stateOfGstCode } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { addUp, taxLines, taxDeliveredLines } from '@porunai/domain/money/tax';
import type { CreditCause } from '@porunai/domain/orders/step';
import { newId } from '@porunai/kit/db/ids';
import { settings } from '@porunai/kit/config/settings';
import { currentLetterhead } from '@porunai/kit/documents/letterhead';
import { COLLECTED } from './formatting';
import { allocateNumber } from './numbering';
import { taxDocumentsAmong, withLines, type TaxDocuments } from './queries';
import { documents, lines, type DocumentRow, type LineRow } from './tables';

// Both run in a transaction that holds the lock on what was sold.

export interface Sale {
  reference: string;
  /** For a further invoice: the change that it is for. */
  adjustmentId?: string;
  orderNumber: string;
  buyer: { name: string; contact: string; gstin: string | null; billingAddress: string | null };
  /** Null for goods that are taken from the shop. */
  address: Omit<Address, 'phone' | 'email'> | null;
  /** For a sale to many recipients: how many this invoice is for, and in which states. `address` is the first one's. */
  recipients?: { count: number; states: string[] };
  /** Which of the order's first invoices it is, from 1. */
  part?: number;
  /** How it is paid, in words. */
  terms: Record<Language, string>;
  language: Language;
  deliveryFee: Paise;
  /** The part of that which is for cash on delivery. */
  codFee: Paise;
  lines: {
    lineId: string;
    sku: string;
    name: string;
    nameTa: string;
    quantity: number;
    price: Paise;
    netTotal: Paise;
    /** On an invoice for delivery alone: the value by which the line shares the fee. */
    carried?: Paise;
    /** In a sale to many recipients: the line's share of its own recipient's fee. */
    delivery?: Paise;
    hsn: string | null;
    rate: number | null;
  }[];
}

export interface Credit {
  id: string;
  cause: CreditCause;
  refundId: string | null;
  amount: Paise;
  reason: Record<Language, string>;
  goods: NamedGoods[];
  /** In a sale to many recipients: how much of the amount is for each one's lines. */
  shares?: { amount: Paise; lineIds: string[] }[];
}

const LAYOUT = 2;

type Unnumbered = Omit<DocumentRow, 'serial' | 'id' | keyof Awaited<ReturnType<typeof allocateNumber>>>;

async function store(
  document: Unnumbered,
  own: Omit<LineRow, 'id' | 'document_id'>[],
): Promise<Omit<DocumentRow, 'serial'>> {
  const row = { ...document, id: newId(), ...(await allocateNumber(document.kind)) };
  await together(
    () => insertAll(documents, [row]),
    () =>
      insertAll(
        lines,
        own.map((line) => ({ ...line, document_id: row.id })),
      ),
  );
  return row;
}

/** An invoice to many names no one. Its buyer has the list, and a recipient's address is no tax record. */
function recipientOf({ address, buyer, recipients, language }: Sale): { name: string; address: string } {
  if (!recipients || recipients.count === 1)
    return { name: address?.name ?? buyer.name, address: address ? addressInLines(address) : COLLECTED };
  const { count, states } = recipients;
  return {
    name: `${count} recipients${language === 'ta' ? ` / ${count} பெறுநர்கள்` : ''}`,
    address: states.join(', '),
  };
}

export async function issueInvoice(sale: Sale): Promise<TaxDocuments> {
  const { address, buyer } = sale;
  const shop = settings();
  const ownCode = shop.gstin.slice(0, 2) || gstCodeOf(TAMIL_NADU);
  const shopState = stateOfGstCode(ownCode) ?? TAMIL_NADU;
  const place = placeOfSupply({ shopState, deliveredTo: address?.state, buyerGstin: buyer.gstin });
  const isInterstate = address !== null && gstCodeOf(place) !== ownCode;
  const isComposition = shop.gstin !== '' && shop.compositionScheme;
  const isTamil = sale.language === 'ta';
  const recipient = recipientOf(sale);
  const rated = sale.lines.map(({ lineId, nameTa, hsn, rate, ...line }) => ({
    line_id: lineId,
    ...line,
    discount: line.price * line.quantity - line.netTotal,
    name_ta: nameTa,
    hsn: hsn ?? '',
    rate: shop.gstin && !isComposition ? (rate ?? Math.round(shop.defaultGstPercent * 100)) : 0,
    rate_from: rate === null ? ('default' as const) : ('product' as const),
  }));
  const taxed = sale.recipients
    ? taxDeliveredLines(rated, isInterstate)
    : taxLines(rated, sale.deliveryFee, isInterstate);
  const sums = addUp(taxed);
  const invoice: Unnumbered = {
    kind: 'invoice',
    reference: sale.reference,
    order_number: sale.orderNumber,
    seller_name: shop.shopName,
    seller_legal_name: shop.legalName || shop.shopName,
    seller_address: shop.address,
    seller_contact: [shop.contactPhone, shop.contactEmail].filter(Boolean).join(' · '),
    seller_fssai: shop.fssai,
    seller_gstin: shop.gstin,
    buyer_name: buyer.name,
    buyer_contact: buyer.contact,
    buyer_gstin: buyer.gstin ?? '',
    buyer_address: buyer.billingAddress ?? '',
    recipient_name: recipient.name,
    recipient_address: recipient.address,
    recipient_count: sale.recipients?.count ?? 1,
    part: sale.part ?? 1,
    place_of_supply: place,
    supply: !isInterstate ? 'local' : sums.total > shop.largeInvoiceAbove ? 'large' : 'interstate',
    remark: sale.terms.en,
    cod_fee: sale.codFee,
    layout: LAYOUT,
    letterhead_id: currentLetterhead()?.id ?? null,
    language: sale.language,
    seller_name_ta: isTamil ? shop.shopNameTa : '',
    remark_ta: isTamil ? sale.terms.ta : '',
    is_composition: isComposition,
    has_foreign_letters: hasForeignLetters(
      [buyer.name, buyer.billingAddress, recipient.name, recipient.address].join(),
    ),
    adjustment_id: sale.adjustmentId ?? null,
    cause: null,
    invoice_number: null,
    invoice_issued_at: null,
    refund_id: null,
    ...sums,
  };
  return taxDocumentsAmong([await store(invoice, taxed)]);
}

/** One for each invoice that the credit touches. Its parties and rates are that invoice's, whatever the shop's settings have become. */
export async function issueCreditNotes(reference: string, credit: Credit): Promise<void> {
  const all = await withLines(documents().where({ reference }));
  const invoices = all.filter(({ kind }) => kind === 'invoice');
  const invoiced = invoices.flatMap(({ number, supply, lines: sold }) => {
    const credited = groupBy(
      all.flatMap((note) => (note.invoice_number === number ? note.lines : [])),
      (line) => line.line_id,
    );
    return sold.map(({ id: _, ...line }) => ({
      line,
      isInterstate: supply !== 'local',
      earlier: credited.get(line.line_id) ?? [],
    }));
  });
  const byLine = groupBy(invoiced, ({ line }) => line.line_id);
  const goods = groupBy(credit.goods, ({ lineId }) => lineId);
  const credits =
    credit.shares?.flatMap(({ amount, lineIds }) =>
      creditLines(
        lineIds.flatMap((id) => byLine.get(id) ?? []),
        { amount, goods: lineIds.flatMap((id) => goods.get(id) ?? []) },
      ),
    ) ?? creditLines(invoiced, credit);
  const byInvoice = groupBy(credits, (line) => line.document_id);
  for (const { serial: _, lines: __, ...invoice } of invoices) {
    const own = byInvoice.get(invoice.id);
    if (!own) continue;
    const note: Unnumbered = {
      ...invoice,
      kind: 'credit_note',
      layout: LAYOUT,
      remark: credit.reason.en,
      cod_fee: 0,
      remark_ta: invoice.language === 'ta' ? credit.reason.ta : '',
      adjustment_id: credit.id,
      cause: credit.cause,
      invoice_number: invoice.number,
      invoice_issued_at: invoice.issued_at,
      refund_id: credit.refundId,
      ...addUp(own),
    };
    await store(note, own);
  }
}
