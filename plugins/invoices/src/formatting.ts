import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { gstCodeOf } from '@porunai/domain/delivery/places';
import type { StoredTime } from '@porunai/kit/db/database';
import type { Document } from './queries';
import type { DocumentRow } from './tables';

/** Stands in place of the recipient's address. */
export const COLLECTED = 'Collected at the shop';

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

/** Under the composition scheme, or for goods that are all at 0%. */
export function isBillOfSupply({ seller_gstin, layout, lines, kind, is_composition }: Document): boolean {
  const isUntaxed = kind === 'invoice' && layout > 1 && lines.every(({ rate }) => rate === 0);
  return seller_gstin !== '' && (Boolean(is_composition) || isUntaxed);
}

export function showsTax(document: Document): boolean {
  return document.seller_gstin !== '' && !isBillOfSupply(document);
}

export function titleOf(document: Document): 'Credit Note' | 'Bill of Supply' | 'Tax Invoice' | 'Invoice' {
  if (document.kind === 'credit_note') return 'Credit Note';
  if (isBillOfSupply(document)) return 'Bill of Supply';
  return document.seller_gstin ? 'Tax Invoice' : 'Invoice';
}
