import type { CustomerAddress, PastOrder, RowNote } from '@porunai/domain/api/customers/customers';
import type { Paise } from '@porunai/domain/money/paise';

// What a file of customers or of past orders says. It knows nothing of the shop.

export interface FileOrder extends Omit<PastOrder, 'total' | 'refunded'> {
  total: Paise;
  refunded: Paise;
  /** It was neither cancelled nor voided. */
  stands: boolean;
}

/** One person. They have a phone or an e-mail address, and no one else in the file has both the same. */
export interface FileCustomer {
  row: number;
  name: string;
  phone?: string;
  email?: string;
  /** The phone is only that of their address, where someone else may take the parcels. */
  isDeliveryPhone?: boolean;
  /** A number to call them on, which doesn't say who they are. */
  otherPhone?: string;
  /** The file gives this phone or e-mail address of theirs to someone else too. */
  isShared?: boolean;
  town?: string;
  address?: CustomerAddress;
  note?: string;
  tags?: string[];
  acceptsEmail?: boolean;
  acceptsSms?: boolean;
  /** The other shop's own totals. */
  totals?: { orders: number; spent: Paise };
  orders?: FileOrder[];
}

export interface CustomerFile {
  kind: 'customers' | 'orders';
  people: FileCustomer[];
  /** Every phone and e-mail address that the file gives to more than one person. */
  shared: string[];
  problems: RowNote[];
  warnings: RowNote[];
}

export type Notes = Pick<CustomerFile, 'problems' | 'warnings'>;
