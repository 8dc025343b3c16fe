import { addressInLines, type Address } from '@porunai/domain/delivery/address';
import { creditLines, type NamedGoods } from '@porunai/domain/money/credit-notes';
import type { Paise } from '@porunai/domain/money/paise';
import { gstCodeOf, stateOfGstCode, TAMIL_NADU } from '@porunai/domain/delivery/places';
import { addUp, taxLines } from '@porunai/domain/money/tax';
import { newId } from '@porunai/kit/db/ids';
import { settings } from '@porunai/kit/config/settings';
import { allocateNumber } from './numbering';
import { taxDocumentsAmong, type TaxDocuments } from './queries';
import { documents, lines, type DocumentRow, type LineRow } from './tables';

// Both run in a transaction that holds the lock on what was sold.

export interface Sale {
  reference: string;
  orderNumber: string;
  buyer: { name: string; contact: string; gstin: string | null; billingAddress: string | null };
  /** Null for goods that are taken from the shop. */
  address: Omit<Address, 'phone' | 'email'> | null;
  /** How it is paid, in words. */
  terms: string;
  deliveryFee: Paise;
  lines: {
    sku: string;
    name: string;
    nameTa: string;
    quantity: number;
    price: Paise;
    hsn: string | null;
    rate: number | null;
  }[];
}

export interface Credit {
  refundId: string | null;
  amount: Paise;
  reason: string;
  goods: NamedGoods[];
}

type Unnumbered = Omit<DocumentRow, 'serial' | 'id' | keyof Awaited<ReturnType<typeof allocateNumber>>>;

async function store(
  document: Unnumbered,
  own: Omit<LineRow, 'id' | 'document_id'>[],
): Promise<Omit<DocumentRow, 'serial'>> {
  const row = { ...document, id: newId(), ...(await allocateNumber(document.kind)) };
  await documents().insert(row);
  await lines().insert(own.map((line) => ({ ...line, document_id: row.id })));
  return row;
}

export async function issueInvoice({ address, buyer, ...sale }: Sale): Promise<TaxDocuments> {
  const shop = settings();
  const ownCode = shop.gstin.slice(0, 2) || gstCodeOf(TAMIL_NADU);
  const place = address?.state ?? stateOfGstCode(ownCode) ?? TAMIL_NADU;
  const isInterstate = address !== null && gstCodeOf(place) !== ownCode;
  const rated = sale.lines.map(({ nameTa, hsn, rate, ...line }) => ({
    ...line,
    name_ta: nameTa,
    hsn: hsn ?? '',
    rate: shop.gstin ? (rate ?? Math.round(shop.defaultGstPercent * 100)) : 0,
    rate_from: rate === null ? ('default' as const) : ('product' as const),
  }));
  const taxed = taxLines(rated, sale.deliveryFee, isInterstate);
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
    recipient_name: address?.name ?? buyer.name,
    recipient_address: address ? addressInLines(address) : 'Collected at the shop',
    place_of_supply: place,
    supply: !isInterstate ? 'local' : sums.total > shop.largeInvoiceAbove ? 'large' : 'interstate',
    remark: sale.terms,
    invoice_number: null,
    invoice_issued_at: null,
    refund_id: null,
    ...sums,
  };
  return taxDocumentsAmong([await store(invoice, taxed)]);
}

/** Its parties and rates are those of the invoice, whatever the shop's settings have become. */
export async function issueCreditNote(reference: string, credit: Credit): Promise<void> {
  const all = await documents().where({ reference });
  const found = all.find(({ kind }) => kind === 'invoice');
  if (!found) throw new Error(`${reference} has no invoice to credit`);
  const { serial: _, ...invoice } = found;
  const ids = all.map(({ id }) => id);
  const allLines = await lines().whereIn('document_id', ids).orderBy('id');
  const own = creditLines(
    {
      lines: allLines.filter((line) => line.document_id === invoice.id).map(({ id: _, ...line }) => line),
      isInterstate: invoice.supply !== 'local',
    },
    allLines.filter((line) => line.document_id !== invoice.id),
    credit,
  );
  const note: Unnumbered = {
    ...invoice,
    kind: 'credit_note',
    remark: credit.reason,
    invoice_number: invoice.number,
    invoice_issued_at: invoice.issued_at,
    refund_id: credit.refundId,
    ...addUp(own),
  };
  await store(note, own);
}
