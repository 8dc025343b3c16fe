import { fill } from '@porunai/domain/i18n/template';
import type { Paise } from '@porunai/domain/money/paise';
import type { Settings } from '@porunai/domain/settings/settings';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { isInSpan, type Span } from '@porunai/domain/time/month';
import { byRate, eachDocument, issuedIn, type Document } from '@porunai/invoices/service';
import type { StoredTime } from '@porunai/kit/db/database';
import { XML_DECLARATION, xmlText } from '@porunai/kit/documents/xml';
import { refundsIn, type PaymentRow } from '@porunai/payments/service';
import { withLabels, type OrderLabel } from './order-labels';
import { receivedIn } from './received-money';

/** A credit is above nothing and a debit below, as Tally has them. */
type Entry = [ledger: string, amount: Paise];

interface Voucher {
  /** The same at every download, so that Tally doesn't take a voucher twice. */
  id: string;
  type: 'Sales' | 'Credit Note' | 'Receipt' | 'Payment';
  date: StoredTime;
  fields: Record<string, string | null | undefined>;
  entries: Entry[];
}

const CHARACTERS_AT_ONCE = 64 * 1024;

function elements(fields: Voucher['fields']): string {
  return Object.entries(fields)
    .map(([name, text]) => (text ? `<${name}>${xmlText(text)}</${name}>` : ''))
    .join('');
}

/** Tally wants each ledger once, and no entry of nothing. */
function entriesXml(entries: Entry[]): string {
  const sums = new Map<string, Paise>();
  for (const [ledger, amount] of entries) sums.set(ledger, (sums.get(ledger) ?? 0) + amount);
  return [...sums]
    .filter(([, amount]) => amount !== 0)
    .map(([LEDGERNAME, amount]) =>
      elements({
        LEDGERNAME,
        ISDEEMEDPOSITIVE: amount < 0 ? 'Yes' : 'No',
        AMOUNT: (amount / 100).toFixed(2),
      }),
    )
    .map((entry) => `<ALLLEDGERENTRIES.LIST>${entry}</ALLLEDGERENTRIES.LIST>`)
    .join('');
}

function voucherXml({ id, type, date, fields, entries }: Voucher): string {
  const view = 'Accounting Voucher View';
  const DATE = toIndiaClock(new Date(date)).slice(0, 10).replaceAll('-', '');
  const head = elements({ DATE, VOUCHERTYPENAME: type, PERSISTEDVIEW: view, ISINVOICE: 'No', ...fields });
  const booked = entriesXml(entries);
  return (
    booked &&
    `<TALLYMESSAGE><VOUCHER REMOTEID="${id}" VCHTYPE="${type}" ACTION="Create" OBJVIEW="${view}">${head}${booked}</VOUCHER></TALLYMESSAGE>\n`
  );
}

function saleVoucher(shop: Settings, document: Document): Voucher {
  const sign = document.kind === 'invoice' ? 1 : -1;
  const earned = byRate(document.lines).flatMap(({ rate, taxable, cgst, sgst, igst }): Entry[] => {
    const named = (ledger: string, share = 1): string => fill(ledger, { rate: (rate * share) / 100 });
    return [
      [named(shop.tallySalesLedger), sign * taxable],
      [named(shop.tallyCgstLedger, 0.5), sign * cgst],
      [named(shop.tallySgstLedger, 0.5), sign * sgst],
      [named(shop.tallyIgstLedger), sign * igst],
    ];
  });
  return {
    id: document.id,
    type: document.kind === 'invoice' ? 'Sales' : 'Credit Note',
    date: document.issued_at,
    fields: {
      VOUCHERNUMBER: document.number,
      REFERENCE: document.invoice_number ?? document.order_number,
      PARTYLEDGERNAME: shop.tallyCustomersLedger,
      PARTYNAME: document.buyer_name,
      PARTYGSTIN: document.buyer_gstin,
      GSTREGISTRATIONTYPE: document.buyer_gstin ? 'Regular' : 'Consumer',
      STATENAME: document.place_of_supply,
      PLACEOFSUPPLY: document.place_of_supply,
      NARRATION: `Order ${document.order_number}, ${document.buyer_name}`,
    },
    entries: [[shop.tallyCustomersLedger, -sign * document.total], ...earned],
  };
}

type Money = Pick<PaymentRow, 'id' | 'amount' | 'provider' | 'method' | 'paid_at'> &
  Partial<Pick<PaymentRow, 'transfer_id'>>;

function accountOf(shop: Settings, { provider, method, transfer_id }: Money): string {
  if (provider === 'razorpay' || provider === 'test') return shop.tallyGatewayLedger;
  // What a courier remits comes to the bank.
  return method === 'cash' || (method === 'cod' && !transfer_id)
    ? shop.tallyCashLedger
    : shop.tallyBankLedger;
}

function moneyVoucher(
  shop: Settings,
  type: 'Receipt' | 'Payment',
  money: Money,
  reference: string | null,
  label?: OrderLabel,
): Voucher {
  const party = label ? shop.tallyCustomersLedger : shop.tallySuspenseLedger;
  const amount = type === 'Receipt' ? money.amount : -money.amount;
  const about = label ? `Order ${label.number}, ${label.buyer}` : 'On no order';
  return {
    ...{ id: money.id, type, date: money.paid_at as StoredTime },
    fields: {
      REFERENCE: label?.number,
      PARTYLEDGERNAME: party,
      NARRATION: [about, reference].filter(Boolean).join(', '),
    },
    entries: [
      [party, amount],
      [accountOf(shop, money), -amount],
    ],
  };
}

async function* vouchersIn(span: Span, shop: Settings): AsyncGenerator<Voucher> {
  for await (const document of eachDocument(issuedIn(span))) yield saleVoucher(shop, document);
  for await (const [payment, label] of receivedIn(span)) {
    const money = { ...payment, amount: Math.abs(payment.amount) };
    yield moneyVoucher(
      shop,
      payment.amount < 0 ? 'Payment' : 'Receipt',
      money,
      payment.provider_payment_id,
      label,
    );
  }
  for await (const [refund, label] of withLabels(refundsIn(span), ({ reference }) => reference)) {
    if (!isInSpan(refund.paid_at, span)) continue;
    // A refund that has a bank's reference was paid from the bank, however its payment had come.
    const isByBank = refund.provider_refund_id && !/^(rfnd|disp|test)_/.test(refund.provider_refund_id);
    const method = refund.is_cash ? 'cash' : isByBank && 'bank';
    const money: Money = method ? { ...refund, provider: 'shop', method } : refund;
    yield moneyVoucher(shop, 'Payment', money, refund.provider_refund_id, label);
  }
}

/** A span's sales, credit notes, receipts and refunds, as a file for Tally's import of vouchers. */
export async function* tallyXml(span: Span, shop: Settings): AsyncGenerator<string> {
  let xml = `${XML_DECLARATION}<ENVELOPE><HEADER><TALLYREQUEST>Import Data</TALLYREQUEST></HEADER><BODY><IMPORTDATA><REQUESTDESC><REPORTNAME>Vouchers</REPORTNAME></REQUESTDESC><REQUESTDATA>\n`;
  for await (const voucher of vouchersIn(span, shop)) {
    xml += voucherXml(voucher);
    if (xml.length < CHARACTERS_AT_ONCE) continue;
    yield xml;
    xml = '';
  }
  yield `${xml}</REQUESTDATA></IMPORTDATA></BODY></ENVELOPE>\n`;
}
