import { MAX_BARCODE } from '../../catalogue/barcode';
import { formatPaise, MAX_PRICE } from '../../money/paise';

/** About a pack's MRP and barcode. Shoppers never read these. */
export const packLabelMessages = {
  'mrp.invalid': `The MRP must be greater than 0 and at most ${formatPaise(MAX_PRICE)}, with at most two decimals. Leave it empty if the pack has none.`,
  'mrp.exceeded': 'The price {price} is above the MRP of {mrp}. Lower the price, or correct the MRP.',
  'mrp.ownPrice': '{name} cannot be sold above its MRP of {mrp}.',

  'barcode.signs': `A barcode has up to ${MAX_BARCODE} letters, digits, dots, dashes and slashes, and is not only zeros.`,
  'barcode.check': 'The barcode {barcode} has a wrong digit. Compare it with the pack, or scan it.',
  'barcode.shortened':
    'A spreadsheet has shortened this barcode to {barcode}. Format its column as Text, and type it again.',
  'barcode.twice': 'Another pack of this product has the barcode {barcode}.',
  'barcode.taken': 'The barcode {barcode} belongs to {name}.',
} as const;
