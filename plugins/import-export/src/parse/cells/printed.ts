import { barcodeFault, isGtin, tidyBarcode } from '@porunai/domain/catalogue/barcode';
import type { Paise } from '@porunai/domain/money/paise';
import { CellError } from '../issues';
import type { Located } from '../parsed-file';
import type { Layout } from '../table/layout';
import type { FilledCell, Row } from '../table/row';
import { codeIn, priceIn } from './numeric-fields';
import { plain } from './numbers';

// What is printed on a pack. A cell that can't be read is left out, and never costs the product.

/** An empty cell changes nothing, so taking one away needs a word. */
const NONE = /^none$/i;
const NOT_GIVEN = /^(n\/?a|nil)$/i;
const ZERO = /^(₹|rs\.?|inr)? ?0+([.,]0+)?$/;

export function mrpIn(row: Row, { fields, isPaise }: Layout): Located<Paise | null> | undefined {
  const read = (cell: FilledCell): Paise | null | undefined => {
    if (NONE.test(cell.text)) return null;
    if (ZERO.test(plain(cell.text))) return void cell.warnOnce('zeroMrp');
    return priceIn(cell, Boolean(isPaise || fields.mrp?.meaning?.isPaise));
  };
  return row.read(fields.mrp, read, 'leftOut');
}

function barcodeOf(cell: FilledCell): string | null | undefined {
  if (NONE.test(cell.text)) return null;
  if (NOT_GIVEN.test(cell.text)) return undefined;
  const code = tidyBarcode(codeIn(cell)).replace(/^(\d{8,})\.0+$/, '$1');
  const fault = barcodeFault(code);
  if (fault) throw new CellError(fault === 'barcode.check' ? 'barcodeDigit' : 'notBarcode');
  // A spreadsheet drops the first zero of a UPC. The shop's own export keeps it, so there eleven digits are meant.
  if (code.length !== 11 || cell.isExact || !isGtin(`0${code}`)) return code;
  cell.warnOnce('barcodeZero', { barcode: `0${code}` });
  return `0${code}`;
}

export function barcodeIn(row: Row, { fields }: Layout): Located<string | null> | undefined {
  return row.read(fields.barcode, barcodeOf, 'leftOut');
}
