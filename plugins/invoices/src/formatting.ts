import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { gstCodeOf } from '@porunai/domain/delivery/places';
import type { StoredTime } from '@porunai/kit/db/database';
import type { DocumentRow } from './tables';

/** 1,250.00: always two decimals, so that a column lines up. */
export function figure(paise: Paise): string {
  return `${formatPaise(paise - (paise % 100)).slice(1)}.${String(paise % 100).padStart(2, '0')}`;
}

export function dayOf(time: StoredTime): string {
  return new Date(time).toLocaleDateString('en-IN', { dateStyle: 'medium', timeZone: 'Asia/Kolkata' });
}

/** As the GST portal writes it: 33-Tamil Nadu. */
export function placeOf({ place_of_supply: state }: Pick<DocumentRow, 'place_of_supply'>): string {
  return `${gstCodeOf(state)}-${state}`;
}

export function titleOf({ kind, seller_gstin }: DocumentRow): string {
  if (kind === 'credit_note') return 'Credit Note';
  return seller_gstin ? 'Tax Invoice' : 'Invoice';
}
