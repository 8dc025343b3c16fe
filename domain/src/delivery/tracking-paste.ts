import type { PastedRow } from './pasted-table';

type PasteFault =
  | 'mangled'
  | 'columns'
  | 'unknown'
  | 'twoOrders'
  | 'missing'
  | 'notANumber'
  | 'twoNumbers'
  | 'shared';

export interface PastedParcel {
  line: number;
  /** As they were typed, where the row could not be read. */
  orderNumber: string;
  trackingNumber: string;
  fault?: PasteFault;
  /** Skipped, and nothing is lost by it. */
  idle?: 'heading' | 'repeat';
  /** Usable, but it looks like a spreadsheet's doing. */
  doubt?: 'rounded' | 'length';
}

const TRACKING_HEAD = /track|awb|consignment|docket|way ?bill|article|barcode/i;
const ORDER_HEAD = /order|ref/i;
const NOT_A_NUMBERS_HEAD = /date|status|value|amount|total|type|link|url|weight/i;
/** 1.2E+11: the digits are gone for good. */
const SCIENTIFIC = /^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i;
/** A spreadsheet keeps 15 digits of a number, and makes the rest zeros. */
const ROUNDED = /^\d{15}0+$/;
const TRACKING_NUMBER = /^(?=.*\d)[A-Z\d][A-Z\d/_-]{3,59}$/;

function asOrderNumber(cell: string): string {
  return cell.replace(/^#\s*/, '').toUpperCase();
}

/** Every cell that could be an order's number, or a parcel's that begins with it. Only the shop's orders can say which are. */
export function possibleOrderNumbers(rows: PastedRow[]): string[] {
  const cells = rows.flatMap((row) => row.cells.map((cell) => asOrderNumber(cell).replace(/-P\d+$/, '')));
  return [...new Set(cells.filter((cell) => /^[A-Z\d]{8}$/.test(cell)))];
}

function isHeading({ cells }: PastedRow, known: Set<string>): boolean {
  const isData = cells.some((cell) => /\d{3}/.test(cell) || known.has(asOrderNumber(cell)));
  return !isData && cells.some((cell) => TRACKING_HEAD.test(cell) || ORDER_HEAD.test(cell));
}

/** Of a wider table, the two columns that its heading names, if it leaves no doubt. */
function columnsNamedIn({ cells }: PastedRow): number[] | null {
  const places = (isWanted: (head: string) => boolean): number[] =>
    cells.flatMap((head, at) => (isWanted(head) && !NOT_A_NUMBERS_HEAD.test(head) ? at : []));
  const tracking = places((head) => TRACKING_HEAD.test(head));
  const order = places((head) => ORDER_HEAD.test(head) && !TRACKING_HEAD.test(head));
  return tracking.length === 1 && order.length === 1 ? [...order, ...tracking] : null;
}

function readRow(line: number, cells: string[], known: Set<string>): PastedParcel {
  const [first = '', ...rest] = cells;
  const asTyped = { line, orderNumber: first, trackingNumber: rest.join(' ') };
  const [order, ...otherOrders] = cells.filter((cell) => known.has(asOrderNumber(cell)));
  if (cells.length > 2) return { ...asTyped, fault: 'columns' };
  if (otherOrders.length > 0) return { ...asTyped, fault: 'twoOrders' };
  if (!order)
    return { ...asTyped, fault: cells.some((cell) => SCIENTIFIC.test(cell)) ? 'mangled' : 'unknown' };

  const typed = cells.find((cell) => cell !== order) ?? '';
  const trackingNumber = typed.replace(/^#|\s/g, '').toUpperCase();
  const parcel = { line, orderNumber: asOrderNumber(order), trackingNumber: typed };
  if (!trackingNumber) return { ...parcel, fault: 'missing' };
  if (SCIENTIFIC.test(trackingNumber)) return { ...parcel, fault: 'mangled' };
  return TRACKING_NUMBER.test(trackingNumber)
    ? { ...parcel, trackingNumber }
    : { ...parcel, fault: 'notANumber' };
}

/** One courier's numbers are equally long, so an odd one has probably lost a digit or a leading zero. */
function usualLength(parcels: PastedParcel[]): number | undefined {
  const lengths = parcels
    .map(({ trackingNumber }) => trackingNumber.length)
    .sort((one, other) => one - other);
  const middle = lengths[Math.floor(lengths.length / 2)];
  return lengths.filter((length) => length === middle).length > lengths.length / 2 ? middle : undefined;
}

/** Where two rows disagree, neither is believed. */
function compared(parcels: PastedParcel[]): PastedParcel[] {
  const read = parcels.filter(({ fault, idle }) => !fault && !idle);
  const length = usualLength(read);
  return parcels.map((parcel) => {
    if (!read.includes(parcel)) return parcel;
    const { orderNumber, trackingNumber } = parcel;
    const ofOrder = read.filter((other) => other.orderNumber === orderNumber);
    if (ofOrder.some((other) => other.trackingNumber !== trackingNumber))
      return { ...parcel, fault: 'twoNumbers' };
    if (read.some((other) => other.trackingNumber === trackingNumber && other.orderNumber !== orderNumber))
      return { ...parcel, fault: 'shared' };
    if (ofOrder[0] !== parcel) return { ...parcel, idle: 'repeat' };
    if (ROUNDED.test(trackingNumber)) return { ...parcel, doubt: 'rounded' };
    return length && trackingNumber.length !== length ? { ...parcel, doubt: 'length' } : parcel;
  });
}

/** Gives every row a reading, so that none is dropped in silence. `known` are the numbers of real orders and parcels. */
export function readTrackingPaste(rows: PastedRow[], known: Set<string>): PastedParcel[] {
  const heading = rows[0] && isHeading(rows[0], known) ? rows[0] : undefined;
  const columns = heading && columnsNamedIn(heading);
  return compared(
    rows.map((row): PastedParcel => {
      if (row === heading) return { line: row.line, orderNumber: '', trackingNumber: '', idle: 'heading' };
      // A row with more cells than its heading was split in the wrong places: 1,234,567 in a CSV file.
      const isByHeading = columns && heading.cells.length > 2 && row.cells.length <= heading.cells.length;
      const cells = isByHeading ? columns.map((at) => row.cells[at] ?? '') : row.cells;
      return readRow(row.line, cells.filter(Boolean), known);
    }),
  );
}
