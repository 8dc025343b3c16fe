import type { Paise } from './paise';

// What a courier owes for cash on delivery, and what each row of its remittance sheet means.

export const REMITTANCE_FIELDS = ['trackingNumber', 'amount', 'reference', 'paidOn'] as const;
export type RemittanceField = (typeof REMITTANCE_FIELDS)[number];

/** `unexpected`: the parcel hasn't left or didn't arrive, or its order is cancelled. All but `paid` are money to check. */
export const REMITTANCE_RESULTS = ['paid', 'short', 'over', 'double', 'unknown', 'unexpected'] as const;
export type RemittanceResult = (typeof REMITTANCE_RESULTS)[number];

/** What a sheet says of one parcel. `reference` is the bank's, and `day` the `dayKeyOf` the payment. Either may be empty. */
export interface RemittedCash {
  amount: Paise;
  reference: string;
  day: string;
}

/** Equal for one tracking number or reference, also after a spreadsheet has dropped its first zeros. */
export function codeKeyOf(code: string): string {
  return code.toUpperCase().replace(/[ -]/g, '').replace(/^0+/, '');
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Equal for one day however it is written, also after a spreadsheet has swapped its day and month. Empty for no date. */
export function dayKeyOf(date: string): string {
  const words =
    date
      .toLowerCase()
      .replace(/\d\d?:[\d:.]+/, '')
      .match(/\d+|[a-z]+/g) ?? [];
  const parts = words
    .map((word) => Number(word) % 100 || MONTHS.indexOf(word.slice(0, 3)) + 1)
    .filter(Boolean);
  return parts.length === 3 ? parts.sort((a, b) => a - b).join(' ') : '';
}

/**
 * Shares what an order still owes for the packs that have left among their parcels, which are in the order of leaving.
 * Money that came for no one parcel counts for the earliest. Nobody collects for a parcel that didn't arrive.
 */
export function cashOwedFor(due: Paise, parcels: { unremitted: Paise; hasFailed: boolean }[]): Paise[] {
  let left = parcels.reduce((rest, one) => rest - (one.hasFailed ? one.unremitted : 0), due);
  return parcels
    .toReversed()
    .map(({ unremitted, hasFailed }) => {
      const owed = hasFailed ? 0 : Math.max(0, Math.min(left, unremitted));
      left -= owed;
      return owed;
    })
    .toReversed();
}

/** Shares cash that names no parcel: first to one that owes just that much, then to those delivered, then to the earliest. */
export function shareCash<Parcel extends { owed: Paise; status: string }>(
  amount: Paise,
  parcels: Parcel[],
): [Parcel, Paise][] {
  const rankOf = ({ owed, status }: Parcel): number =>
    (owed === amount ? 0 : 2) + (status === 'delivered' ? 0 : 1);
  let left = amount;
  return parcels
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .flatMap((parcel): [Parcel, Paise][] => {
      const share = Math.min(left, parcel.owed);
      left -= share;
      return share > 0 ? [[parcel, share]] : [];
    });
}

/** Whether two rows came by one transfer. Undefined unless both have a reference, or both a day. */
function isSameTransfer(one: RemittedCash, other: RemittedCash): boolean | undefined {
  if (one.reference && other.reference) return codeKeyOf(one.reference) === codeKeyOf(other.reference);
  return one.day && other.day ? one.day === other.day : undefined;
}

/** Whether an earlier of a sheet's rows about one parcel says just the same. */
export function isListedTwice(rows: RemittedCash[], row: RemittedCash): boolean {
  const isAlike = (one: RemittedCash): boolean =>
    one.amount === row.amount && (isSameTransfer(one, row) ?? one.reference === row.reference);
  return rows.find(isAlike) !== row;
}

/**
 * Whether a sheet is an earlier one again: reordered, extended, corrected or cut down. It is if most rows of either are
 * in the other, but one row alone is no excerpt. `unread` rows have lost their tracking numbers, and may be any.
 */
export function isSameSheet(rows: Set<string>, earlier: string[], unread: number): boolean {
  const shared = earlier.filter((row) => rows.has(row)).length;
  return 2 * (shared + unread) > earlier.length || (shared > 1 && 2 * shared > rows.size);
}

/**
 * For each of a sheet's rows about one parcel, the row of an earlier import that it repeats. Each of those counts once.
 * Where neither a reference nor a day tells, it must be `ofThisSheet`.
 */
export function repeatsAmong<Earlier extends RemittedCash>(
  rows: RemittedCash[],
  earlier: Earlier[],
  ofThisSheet: Earlier[],
): (Earlier | undefined)[] {
  const free = [...earlier];
  function take({ amount }: RemittedCash, fits: (one: Earlier) => boolean | undefined): Earlier | undefined {
    const at = free.findIndex((one) => one.amount === amount && fits(one));
    return at < 0 ? undefined : free.splice(at, 1)[0];
  }
  const exact = rows.map((row) => take(row, (one) => isSameTransfer(one, row)));
  return rows.map(
    (row, at) => exact[at] ?? take(row, (one) => isSameTransfer(one, row) ?? ofThisSheet.includes(one)),
  );
}

/** What is owed for a parcel, or why nothing can be. */
export type Owed = Paise | 'unknown' | 'unexpected';

export interface RemittanceOutcome {
  result: RemittanceResult;
  /** What pays the order. It is never more than is owed, so a sheet starts no refund. */
  booked: Paise;
  toCheck: Paise;
}

export function outcomeOf(amount: Paise, owed: Owed, isTwice: boolean): RemittanceOutcome {
  if (isTwice || owed === 0) return { result: 'double', booked: 0, toCheck: amount };
  if (typeof owed === 'string') return { result: owed, booked: 0, toCheck: amount };
  if (amount === owed) return { result: 'paid', booked: amount, toCheck: 0 };
  return {
    result: amount < owed ? 'short' : 'over',
    booked: Math.min(amount, owed),
    toCheck: Math.abs(amount - owed),
  };
}
