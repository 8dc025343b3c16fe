import type { Paise } from './paise';

// What a courier owes for cash on delivery, and what each row of its remittance sheet means.

export const REMITTANCE_FIELDS = ['trackingNumber', 'amount', 'reference'] as const;
export type RemittanceField = (typeof REMITTANCE_FIELDS)[number];

/** `unexpected`: the parcel hasn't left or didn't arrive, or its order is cancelled. All but `paid` are money to check. */
export const REMITTANCE_RESULTS = ['paid', 'short', 'over', 'double', 'unknown', 'unexpected'] as const;
export type RemittanceResult = (typeof REMITTANCE_RESULTS)[number];

/** What a sheet says of one parcel. `reference` is the bank's, or empty. */
export interface RemittedCash {
  amount: Paise;
  reference: string;
}

/** Equal for one tracking number or reference, also after a spreadsheet has dropped its first zeros. */
export function codeKeyOf(code: string): string {
  return code.toUpperCase().replace(/[ -]/g, '').replace(/^0+/, '');
}

/**
 * Shares what an order still owes for the packs that have left among their parcels, which are in the order of leaving.
 * Money that came in another way counts for the earliest. Nobody collects for a parcel that didn't arrive.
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

function isSameLine(one: RemittedCash, other: RemittedCash): boolean {
  return one.amount === other.amount && codeKeyOf(one.reference) === codeKeyOf(other.reference);
}

/** Whether an earlier of a sheet's rows about one parcel says just the same. */
export function isListedTwice(rows: RemittedCash[], row: RemittedCash): boolean {
  return rows.find((one) => isSameLine(one, row)) !== row;
}

/**
 * For each of a sheet's rows about one parcel, the row of an earlier import that it repeats. Each of those counts once.
 * A missing reference fits any, since one import may have read that column and another not.
 */
export function repeatsAmong<Earlier extends RemittedCash>(
  rows: RemittedCash[],
  earlier: Earlier[],
): (Earlier | undefined)[] {
  const free = [...earlier];
  function take(fits: (one: Earlier) => boolean): Earlier | undefined {
    const at = free.findIndex(fits);
    return at < 0 ? undefined : free.splice(at, 1)[0];
  }
  const exact = rows.map((row) => take((one) => isSameLine(one, row)));
  return rows.map(
    (row, at) => exact[at] ?? take((one) => one.amount === row.amount && !(one.reference && row.reference)),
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
