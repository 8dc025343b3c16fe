import { toIndiaClock } from '../time/india-time';

export const CREDIT_NOTE_PREFIX = 'CN';
export const MAX_FIRST_NUMBER = 999_999;
const MAX_NUMBER_LENGTH = 16;

/** The year in which the financial year began: on 1 April, in India. */
export function financialYearOf(time: Date): number {
  const [year = 0, month = 0] = toIndiaClock(time).split('-').map(Number);
  return month < 4 ? year - 1 : year;
}

/** The GST portal takes no number that starts with 0 or a mark. */
export function isInvoicePrefix(text: string): boolean {
  return /^[A-Z][A-Z\d]{0,3}$/.test(text) && text !== CREDIT_NOTE_PREFIX;
}

const SERIES_EPOCH = Date.UTC(2020, 0);

/**
 * A restored shop can't know which numbers were given after its backup, nor how often that backup was restored.
 * So its series is named by the second at which it began, in six signs that last until 2088.
 */
export function restoredSeries(prefix: string, restoredAt: Date): string {
  const seconds = Math.floor((restoredAt.getTime() - SERIES_EPOCH) / 1000);
  return `${prefix}/${seconds.toString(36).toUpperCase().padStart(6, '0')}`;
}

/**
 * INV/26-27/0001, or INV/3NK9Q2/0001 in a restored series. A position too long for that gives up the marks, so that a
 * busy year never runs out.
 */
export function documentNumber(series: string, year: number, position: number): string {
  const [from, to] = [year, year + 1].map((one) => String(one).slice(-2));
  const [start, shortStart] = series.includes('/')
    ? [series, series.replace('/', '')]
    : [`${series}/${from}-${to}`, `${series}-${from}${to}`];
  const usual = `${start}/${String(position).padStart(4, '0')}`;
  return usual.length <= MAX_NUMBER_LENGTH ? usual : `${shortStart}${position}`;
}
