import type { Paise } from '@porunai/domain/money/paise';
import type { RemittanceResult, RemittedCash } from '@porunai/domain/money/remittances';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';

/** A row of a courier's remittance sheet that has been imported, and what became of it. */
export interface RemittanceRow extends RemittedCash {
  id: string;
  /** The `codeKeyOf` its tracking number. */
  tracking_key: string;
  result: RemittanceResult;
  /** The parcel, where one was found, and how much of the amount paid its order. */
  order_id: string | null;
  shipment: number | null;
  booked: Paise;
  /** As the sheet has it. */
  tracking_number: string;
  /** The sheet that first had it. */
  sheet_id: string | null;
  /** When the money reached the bank, and when it paid its order, if that was only at a later import. */
  received_at: StoredTime;
  attached_at: StoredTime | null;
  created_at: StoredTime;
}

interface RemittanceSheetRow {
  id: string;
  /** JSON: each row's tracking number and amount. */
  lines: string;
}

interface RemittanceLayoutRow {
  id: string;
  /** JSON: a sheet's headings, and the owner's mapping of them. */
  layout: string;
  used_at: StoredTime;
}

export const remittances = tableOf<RemittanceRow>('order_remittances');
export const remittanceSheets = tableOf<RemittanceSheetRow>('order_remittance_sheets');
export const remittanceLayouts = tableOf<RemittanceLayoutRow>('order_remittance_layouts');
