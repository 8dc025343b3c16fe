import type { Language } from '@porunai/domain/i18n/locale';
import type { Paise } from '@porunai/domain/money/paise';
import type { CreditCause } from '@porunai/domain/orders/step';
import type { Tax, TaxedLine } from '@porunai/domain/money/tax';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';

/** An invoice or a credit note, with all that is printed on it. A row is never changed. */
export interface DocumentRow extends Tax {
  serial: number;
  id: string;
  kind: 'invoice' | 'credit_note';
  /** The order's id. This plugin knows sales, not orders. */
  reference: string;
  order_number: string;

  number: string;
  /** A series is a prefix in a financial year, and its positions have no gaps. */
  prefix: string;
  year: number;
  position: number;
  issued_at: StoredTime;

  seller_name: string;
  seller_legal_name: string;
  seller_address: string;
  seller_contact: string;
  seller_fssai: string;
  /** Empty on a plain invoice. */
  seller_gstin: string;
  buyer_name: string;
  buyer_contact: string;
  /** Both are empty unless the buyer is a business. */
  buyer_gstin: string;
  buyer_address: string;
  recipient_name: string;
  recipient_address: string;
  recipient_count: number;
  /** From 1. A sale to several states has a first invoice for each. */
  part: number;
  /** A state. */
  place_of_supply: string;
  /** A `large` sale is an interstate one that the monthly return lists by itself. */
  supply: 'local' | 'interstate' | 'large';
  /** On an invoice, how it is paid. On a credit note, why it was made. */
  remark: string;
  total: Paise;
  /** How much of an invoice's delivery is the fee for cash on delivery. */
  cod_fee: Paise;

  /**
   * A PDF is drawn at each download, in the words of its day, so a change to those words needs a new number here.
   * Layout 1 has no bill of supply, and spells out no foreign letters.
   */
  layout: 1 | 2;
  /** The logo, colour and tagline that the shop had when the invoice was issued. */
  letterhead_id: number | null;
  /** In Tamil it has both languages. */
  language: Language;
  seller_name_ta: string;
  remark_ta: string;
  /** The seller was under the composition scheme, and charged no tax. */
  is_composition: boolean | number;
  /** A name or an address has letters that a PDF cannot print. */
  has_foreign_letters: boolean | number;

  /** What altered the sale. Null on an order's first invoice. */
  adjustment_id: string | null;
  /** A credit note has a cause, and cites its invoice. It names a refund if money went back with it. */
  cause: CreditCause | null;
  invoice_number: string | null;
  invoice_issued_at: StoredTime | null;
  refund_id: string | null;
}

export interface LineRow extends TaxedLine {
  id: number;
  document_id: string;
  sku: string;
  name: string;
  name_ta: string;
  hsn: string;
  /** `default` where the product had no rate, and the shop's was taken. */
  rate_from: 'product' | 'default';
  /** The price of one pack, and the line's shares of the discount and the delivery fee. A credit note's line has its invoice's. */
  price: Paise;
  discount: Paise;
  delivery: Paise;
}

export const documents = tableOf<DocumentRow>('invoice_documents');
export const lines = tableOf<LineRow>('invoice_lines');
