import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { withGst } from '../../gst-prices';
import { includesGstIn } from '../cells/numeric-fields';
import { mrpIn } from '../cells/printed';
import type { Located, ParsedPack } from '../parsed-file';
import type { Layout } from '../table/layout';
import type { Row } from '../table/row';
import type { Column } from '../table/table';

/** An MRP includes the tax by law. */
function isLegalMrp(column: Column | undefined): boolean {
  return /mrp|maximumretail/.test(column?.key ?? '');
}

/** The row's MRP. A compare-at price leaves out GST wherever the price beside it does. */
export function mrpBeside(
  row: Row,
  layout: Layout,
  leavesOutGst: boolean,
): Pick<ParsedPack, 'mrp' | 'isMrpBeforeGst'> {
  const mrp = mrpIn(row, layout);
  if (!mrp || !leavesOutGst || isLegalMrp(layout.fields.mrp)) return { mrp };
  return { mrp, isMrpBeforeGst: { ...mrp, value: true } };
}

/**
 * The price that a shopper pays. Whether the file's leaves out GST is said by its row, else its heading, else the owner.
 * Without a `rate` the pack is only marked, since the shop may know one.
 */
export function shopperPrice(
  row: Row,
  { fields, format, isBeforeGst }: Layout,
  column: Column | undefined,
  price: Located<Paise> | undefined,
  rate: number | undefined,
): Pick<ParsedPack, 'price' | 'isBeforeGst'> {
  if (!price || isLegalMrp(column)) return { price };
  const includesGst = row.read(fields.includesGst, includesGstIn)?.value;
  if ((includesGst ?? !(column?.meaning?.isBeforeGst ?? isBeforeGst)) || rate === 0) return { price };
  if (rate === undefined) {
    // Vyapar charges no tax on an item without a rate, so its price is all that a buyer pays there.
    if (format !== 'vyapar') return { price, isBeforeGst: { ...price, value: true } };
    row.warnOnce(column, 'gstNotAdded');
    return { price };
  }
  const value = withGst(price.value, rate);
  row.warnOnce(column, 'gstAdded', {
    price: formatPaise(price.value),
    percent: rate,
    total: formatPaise(value),
  });
  return { price: { ...price, value } };
}
